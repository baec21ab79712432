package text

import "testing"

func TestDecode(t *testing.T) {
	for name, c := range map[string]struct{ data, want string }{
		"empty":            {"", ""},
		"one byte":         {"a", "a"},
		"UTF-8":            {"caf\xc3\xa9\r\n", "café\r\n"},
		"UTF-8 with mark":  {"\xef\xbb\xbfcaf\xc3\xa9", "café"},
		"UTF-16 LE":        {"\xff\xfea\x00\xe9\x00", "aé"},
		"UTF-16 BE":        {"\xfe\xff\x00a\x00\xe9", "aé"},
		"UTF-16 cut short": {"\xff\xfea\x00b", "a\ufffd"},
		"stray Latin-1":    {"\"caf\xe9\" \"x\"", "\"caf\ufffd\" \"x\""},
	} {
		if got := Decode([]byte(c.data)); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
