package protocol

import (
	"slices"
	"strings"
	"testing"
)

func TestValidateAndDecodeAgreeOnTheLimits(t *testing.T) {
	for name, test := range map[string]struct {
		args  []string
		valid bool
	}{
		"plain":          {[]string{"setpos", "1", "", "a \"b\"; c"}, true},
		"empty":          {nil, false},
		"most words":     {make([]string, 128), true},
		"too many words": {make([]string, 129), false},
		"longest":        {[]string{"say", strings.Repeat("x", 4093)}, true},
		"too long":       {[]string{"say", strings.Repeat("x", 4094)}, false},
	} {
		sent := Request{ID: 1<<32 - 1, Args: test.args}
		got, err := decodeRequest(AppendRequest(nil, sent))
		if invalid := sent.Validate(); (invalid == nil) != test.valid || (err == nil) != test.valid {
			t.Errorf("%s: Validate gives %v, and decodeRequest %v", name, invalid, err)
		}
		if test.valid && (got.ID != sent.ID || !slices.Equal(got.Args, sent.Args)) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func FuzzRequest(f *testing.F) {
	f.Add(AppendRequest(nil, Request{ID: 3, Args: []string{"ent_create", "light", "style", "2"}}))
	f.Fuzz(func(t *testing.T, message []byte) {
		q, err := decodeRequest(message)
		if err == nil && (q.Validate() != nil || !slices.Equal(AppendRequest(nil, q), message)) {
			t.Errorf("%v decodes as %+v", message, q)
		}
	})
}
