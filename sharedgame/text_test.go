package sharedgame

import "testing"

func TestCleanText(t *testing.T) {
	for text, want := range map[string]string{
		"Åsa 日本":                     "Åsa 日本",
		"  a \n\t b\r":               "a b",
		"a\x1b[2J\x00\x7f":           "a[2J",
		"a \u202e b\u200b\u2028c":    "a b c",
		"a\xff\xfeb":                 "ab",
		"e\u0301\u0301\u0301\u0301e": "e\u0301\u0301e",
		`";quit;$x`:                  `";quit;$x`,
		"ääääääääääääääääääääääääääää": "ääääääääää",
		"123456789 1": "123456789",
	} {
		if got := CleanText(text, 10); got != want {
			t.Errorf("CleanText(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestPrintable(t *testing.T) {
	if got, want := Printable("a\x1b]0;b\a\r\n\tå  \u202e\u009bc\n"), "a]0;b\n\tå  c\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
