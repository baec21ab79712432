package text

import (
	"strings"
	"testing"
)

func TestDecode(t *testing.T) {
	for name, c := range map[string]struct{ data, want string }{
		"empty":            {"", ""},
		"one byte":         {"a", "a"},
		"UTF-8":            {"caf\xc3\xa9\n", "café\n"},
		"line ends":        {"a\r\nb\rc\n\r\r\n", "a\nb\nc\n\n\n"},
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

func TestJSONErrorsSayWhere(t *testing.T) {
	for data, want := range map[string]string{
		"{\r\"a\": 1,\r\"b\": 0,5}":       "line 3: a number has a decimal comma",
		"{\"a\": 1,\n2}":                  "line 2: invalid character",
		"{\r\n\"a\": \"0,5\"}":            `line 2: "a" cannot be a JSON string`,
		strings.Repeat("[", 1<<20):        "exceeded max depth",
		"{}" + strings.Repeat(" ", 1<<20): "it has 1048578 bytes, and may have 1 MiB",
	} {
		var into struct {
			A float32 `json:"a"`
		}
		if err := DecodeJSON([]byte(data), &into); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %s", data, err, want)
		}
	}
}
