package bsp

import (
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/google/go-cmp/cmp"
)

const entityText = `// a comment with a " and a {
{
"classname" "worldspawn" /* another
comment */ "sky" "env\night\"
"message" "two // lines
{here}"
}{angle 90 "empty"""}
{}`

func parseText(text string) ([]Entity, error) {
	entities, _, err := ParseEntityFile([]byte(text))
	return entities, err
}

func TestParseEntities(t *testing.T) {
	want := []Entity{
		{{"classname", "worldspawn"}, {"sky", `env\night\`}, {"message", "two // lines\n{here}"}},
		{{"angle", "90"}, {"empty", ""}},
		nil,
	}
	for name, text := range map[string]string{
		"LF":               entityText,
		"CRLF":             strings.ReplaceAll(entityText, "\n", "\r\n"),
		"CR":               strings.ReplaceAll(entityText, "\n", "\r"),
		"DOS end of file":  entityText + "\n\x1a",
		"junk after a NUL": entityText + "\x00{{{",
	} {
		got, err := parseText(text)
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s: error %v (-want +got):\n%s", name, err, diff)
		}
	}
}

func TestParseEntitiesNamesTheLine(t *testing.T) {
	for text, want := range map[string]string{
		"{}\r\n\r\n\"a\"":               `line 3: found "a" where {`,
		"\n{\n\"a\" \"b\"\n":            "line 2: the entity has no closing }",
		"{\n\"a\" \"b\nc\"\n{":          "line 4: found { inside the entity of line 1",
		"{\n\"a\"\n}":                   `line 2: the key "a" has no value`,
		"{\n\"a\" \"b\n\"c\" \"d\"\n}":  "line 2: a closing quote is missing",
		"{\n\n\"a":                      "line 3: a closing quote is missing",
		"/*\n*/ /*":                     "line 2: the comment has no closing */",
		"{\n“classname” “worldspawn” }": "line 2: \"“classname”\" needs straight double quotes",
	} {
		if _, err := parseText(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got error %v, want %s", text, err, want)
		}
	}
}

func TestTheLastKeyWinsInAnyCase(t *testing.T) {
	e := Entity{{"target", "a"}, {"Target", "b"}, {"empty", ""}}
	if e.Get("target") != "b" || e.Get("absent") != "" || !e.Has("EMPTY") || e.Has("absent") {
		t.Errorf("got target %q, absent %q, has empty %t, has absent %t", e.Get("target"), e.Get("absent"), e.Has("EMPTY"), e.Has("absent"))
	}
}

func checkKey[T comparable](t *testing.T, read func(Entity, string, T) (T, error), fallback T, good map[string]T, bad ...string) {
	t.Helper()
	if got, err := read(nil, "k", fallback); got != fallback || err != nil {
		t.Errorf("absent: got %v and error %v, want %v", got, err, fallback)
	}
	for text, want := range good {
		if got, err := read(Entity{{"k", text}}, "k", fallback); got != want || err != nil {
			t.Errorf("%q: got %v and error %v, want %v", text, got, err, want)
		}
	}
	for _, text := range bad {
		got, err := read(Entity{{"k", text}}, "k", fallback)
		if got != fallback || err == nil || !strings.Contains(err.Error(), `"k": "`+text+`"`) {
			t.Errorf("%q: got %v and error %v, want %v and an error that names key and value", text, got, err, fallback)
		}
	}
}

func TestNumericKeys(t *testing.T) {
	checkKey(t, Entity.Float, 7, map[string]float32{"": 7, " ": 7, " -.5 ": -0.5, "1e3": 1000}, "x", "1,5", "1 2", "NaN", "inf", "1e39")
	checkKey(t, Entity.Int, 7, map[string]int{"": 7, "010": 10, "-90.9": -90, "4294967295": 4294967295}, "ten", "1e20")
	checkKey(t, Entity.Vector, mgl32.Vec3{7, 8, 9},
		map[string]mgl32.Vec3{"": {7, 8, 9}, " 1\t-2  +.5": {1, -2, 0.5}}, "1 2", "1 2 3 4", "1, 2, 3", "1 nan 3")
}

func FuzzParseEntities(f *testing.F) {
	f.Add(entityText)
	f.Fuzz(func(t *testing.T, text string) {
		entities, err := parseText(text)
		if err != nil {
			return
		}
		written, err := encodeEntities(entities)
		if err != nil {
			t.Fatal(err)
		}
		if again, err := parseText(string(written)); !cmp.Equal(entities, again) {
			t.Errorf("%q became %q; error %v", entities, again, err)
		}
	})
}

func TestKeysAreLimitedInAll(t *testing.T) {
	full := strings.Repeat("{"+strings.Repeat("a b ", 1024)+"}\n", 1024)
	if _, _, err := ParseEntityFile([]byte(full + "{a b}")); err == nil || err.Error() != "line 1025: more than 1048576 keys in all" {
		t.Errorf("got %v", err)
	}
}
