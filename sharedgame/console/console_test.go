package console

import (
	"errors"
	"io/fs"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// rig is a console with one buffer and some files, which logs results and errors together.
// Its command "show" prints its arguments in brackets.
type rig struct {
	*Console
	*Buffer
	t     *testing.T
	log   strings.Builder
	files map[string]string
}

func newRig(t *testing.T) *rig {
	r := &rig{t: t, files: map[string]string{}}
	r.Console = New(Options{
		Out:     &r.log,
		OnError: func(err error) { r.log.WriteString("! " + err.Error() + "\n") },
		ReadFile: func(name string) ([]byte, error) {
			if data, ok := r.files[name]; ok {
				return []byte(data), nil
			}
			return nil, fs.ErrNotExist
		},
		KeyName: func(name string) (string, bool) { return strings.ToLower(name), isName(name) && name != "nokey" },
	})
	r.Buffer = r.NewBuffer()
	r.Register(Command{Name: "show", MaxArgs: -1, Run: func(call *Call) error {
		call.Printf("[%s]\n", strings.Join(call.Args, "]["))
		return nil
	}})
	return r
}

// expect appends a script, runs the buffer, and compares the lines logged since the last time.
func (r *rig) expect(script string, want ...string) {
	r.t.Helper()
	r.Append(script)
	r.Run()
	var got []string
	for line := range strings.Lines(r.log.String()) {
		got = append(got, strings.TrimSuffix(line, "\n"))
	}
	r.log.Reset()
	if diff := cmp.Diff(want, got); diff != "" {
		r.t.Errorf("%.200q (-want +got):\n%s", script, diff)
	}
}

type scriptCase struct {
	script string
	want   string // lines, parted by |
}

func checkScripts(t *testing.T, cases []scriptCase) {
	t.Helper()
	for _, c := range cases {
		newRig(t).expect(c.script, strings.Split(c.want, "|")...)
	}
}

func TestGrammar(t *testing.T) {
	checkScripts(t, []scriptCase{
		{"show a\tb  c", "[a][b][c]"},
		{"SHOW a;show b\nshow c\r\nshow d\rshow e;;\n", "[a]|[b]|[c]|[d]|[e]"},
		{`show "a; b" "" c"d"e`, "[a; b][][c][d][e]"},
		{`show "a\" b`, `[a\][b]`},
		{"show \"a; show b\nshow c", `! show "a; show b: unmatched quote|[c]`},
		{"show a // b; \"show c\nshow d;// e", "[a]|[d]"},
		{`show http://x a/*b "// /* c"`, "[http://x][a/*b][// /* c]"},
		{`show "a"// b`, "[a]"},
		{"show a /* b\n; c */ d /**/e", "[a][d][e]"},
		{"show a /*/ show b", "[a]|! unclosed /* comment"},
		{"show a \\\n b \\ \r\nc", "[a][b][c]"},
		{"show a\\\nshow \\ b\nshow \\\n", `[a\]|[\][b]|[\]`},
		{"show a\u00a0b", "[a][b]"},
		{"nothing; show a", `! unknown command "nothing"|[a]`},
		{"unalias; wait 1 2", "! usage: unalias NAME|! usage: wait [FRAMES]"},
		{"echo a  \"b  c\"", "a b  c"},
	})
}

func TestExpansion(t *testing.T) {
	checkScripts(t, []scriptCase{
		{`set a 1; show $a $A$b ${a}c "$a" $none$d`, "[1][1b][1c][$a][d]"},
		{`show $$ $sc $qt a  b$qt$ $`, "[$][;][ a  b][$]"},
		{`set a "b c"; show $a $qt$$a$$qt`, "[b][c][b c]"},
		{`set a "x; show $b // y"; set b 2; show $a`, "[x;][show][$b][//][y]"},
		{`set frag[#] 3; show $frag[#]`, "[3]"},
		{`show ${a`, "! show ${a: unclosed ${"},
		{`$none; show a`, "[a]"},
	})
}

func TestAliases(t *testing.T) {
	checkScripts(t, []scriptCase{
		{`alias a "show 1; show 2"; A; show 3`, "[1]|[2]|[3]"},
		{`alias a "show $2 $1; show $2-; show $@ $9"; a x y z`, "[y][x]|[y][z]|[x][y][z]"},
		{`alias in "show $1"; alias out "in b; show $1"; out a`, "[b]|[a]"},
		{`alias a "show $1"; a "x;show"`, "[x;show]"},
		{`set a 1; alias a show alias; a`, "[alias]"},
		{`alias a "b c"; alias a; unalias a; a`, `alias a "b c"|! unknown command "a"`},
		{`alias echo x`, "! alias: echo is a command already"},
		{`unalias a`, `! unalias: no alias is named "a"`},
	})
}

func TestIf(t *testing.T) {
	for condition, want := range map[string]string{
		"1 == 1.0": "yes", "a == a": "yes", "a == A": "no", "a == 0": "no",
		"1 != 1.0": "no", "a != b": "yes", "1 != 2": "yes",
		"9 < 10": "yes", "2 < 2": "no", "2 <= 2": "yes", "3 <= 2": "no",
		"-1 > -2": "yes", "2 > 2": "no", "2 >= 2": "yes", "1 >= 2": "no",
		"a eq A": "yes", "1 eq 1.0": "no", "a ne A": "no", "b isin abc": "yes", "abc isin b": "no",
	} {
		newRig(t).expect("if "+condition+" then echo yes else echo no", want)
	}
	checkScripts(t, []scriptCase{
		{`if 1 == 1 show "a b"; if 1 == 2 show c; show d`, "[a b]|[d]"},
		{`if 1 == 1 then if 2 == 2 then show $$a`, "[$a]"},
		{`alias a "if $1 == 1 then $qt show $$2 $sc show b $qt"; a 1 x`, "[x]|[b]"},
		{`if a < 1 show x`, `! if: < compares numbers, not "a" and "1"`},
		{`if 1 = 1 show x`, `! if: "=" is not one of == != < <= > >= eq ne isin`},
	})
}

func TestExec(t *testing.T) {
	r := newRig(t)
	r.files["outer.cfg"] = "show 1\n/* two\nlines */ exec v1.2\nalias bad nothing\nbad; show 3"
	r.files["v1.2.cfg"] = "\r\n\r\nwait soon\r\nshow 2"
	r.files["picture.png"] = "\x89PNG\x00\x00a"
	r.expect("exec outer; show 4", "[1]", `! v1.2.cfg:3: wait: "soon" is not a number of frames`, "[2]",
		`! outer.cfg:5: unknown command "nothing"`, "[3]", "[4]")
	r.expect("exec none", "! exec: cannot read none.cfg: file does not exist")
	r.expect("exec picture.png", "! exec: picture.png is not text; save it as UTF-8")
}

func TestExecReadsWhatEditorsSave(t *testing.T) {
	for name, data := range map[string]string{
		"CRLF":      "// x\r\nshow é\r\n",
		"BOM":       "\xef\xbb\xbfshow é",
		"UTF-16 LE": "\xff\xfes\x00h\x00o\x00w\x00 \x00\xe9\x00\r\x00\n\x00",
		"UTF-16 BE": "\xfe\xff\x00s\x00h\x00o\x00w\x00 \x00\xe9",
		"Latin-1":   "// fa\xe7ade\nshow é",
		"DOS":       "show é\r\n\x1a",
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.files["a.cfg"] = data
			r.expect("exec a.cfg", "[é]")
		})
	}
}

func TestRunawayLoopsStopAndTheCallerGoesOn(t *testing.T) {
	r := newRig(t)
	r.files["self.cfg"] = "exec self; exec self"
	r.files["main.cfg"] = "exec self\nalias ping \"pong; pong\"; alias pong ping; ping\nshow after"
	r.expect("exec main",
		"! self.cfg:1: exec: runaway loop: self.cfg stopped at a depth of 64",
		"! main.cfg:2: runaway loop: alias ping stopped at a depth of 64", "[after]")

	// No alias calls itself, but the first would run 2^26 commands.
	for letter := 'a'; letter < 'z'; letter++ {
		r.Append("alias " + string(letter) + ` "` + string(letter+1) + ";" + string(letter+1) + `"`)
	}
	r.expect(`alias z ""; a; alias a "show after"; a`,
		"! runaway loop: alias a stopped after 100000 commands in one frame", "[after]")

	r.expect("set big xx"+strings.Repeat("; set big $big$$big", 13), "! set big $big$$big: expands to more than 16384 bytes")
}

func TestLongScriptsAreNoLoop(t *testing.T) {
	r := newRig(t)
	r.files["flat.cfg"] = strings.Repeat("inc n\n", 120_000)
	r.files["one.cfg"] = "inc n"
	r.files["many.cfg"] = strings.Repeat("exec one\n", 5000)
	r.expect("set n 0; exec flat; show $n", "[120000]")
	r.EndFrame()
	r.expect("exec many; show $n", "[125000]")

	r.expect(`set n 0; alias tick "inc n; wait; if $n < 500 then tick"; tick; show $n`)
	for range 499 {
		r.EndFrame()
		r.expect("")
	}
	r.EndFrame()
	r.expect("", "[500]")
}

func TestWaitCountsFramesOfItsOwnBuffer(t *testing.T) {
	r := newRig(t)
	r.expect("wait 0; show a; wait; show b; wait 2", "[a]")
	r.expect("")

	other := r.NewBuffer()
	other.AppendArgs([]string{"show", `$x; "y`})
	other.Run()
	other.EndFrame()
	r.expect("", `[$x; "y]`)

	r.EndFrame()
	r.expect("", "[b]")
	r.EndFrame()
	if r.Idle() {
		t.Error("idle after one frame of two")
	}
	r.EndFrame()
	if !r.Idle() {
		t.Error("not idle after the wait")
	}
}

func TestHold(t *testing.T) {
	r := newRig(t)
	var done bool
	var failure error
	r.Register(Command{Name: "load", MaxArgs: 1, Run: func(call *Call) error {
		call.Hold(func() (bool, error) { return done, failure })
		if len(call.Args) > 0 {
			return errors.New("refused")
		}
		return nil
	}})
	r.files["a.cfg"] = "load x; show a\nload\nshow b"
	r.expect("exec a", "! a.cfg:1: load: refused", "[a]")
	r.EndFrame()
	r.expect("")
	failure = errors.New("broken")
	r.expect("", "! a.cfg:2: load: broken", "[b]")

	failure = nil
	r.expect("load")
	if r.Idle() {
		t.Error("idle while held")
	}
	done = true
	r.expect("show c; load; show d", "[c]", "[d]")

	done = false
	r.expect("load; show dropped")
	r.Clear()
	r.expect("show e", "[e]")
}

func TestFloats(t *testing.T) {
	r := newRig(t)
	r.Register(Command{Name: "at", Usage: "at NAME X...", MinArgs: 1, MaxArgs: -1, Run: func(call *Call) error {
		numbers, err := call.Floats(1)
		if err == nil {
			call.Printf("%v\n", numbers)
		}
		return err
	}})
	r.expect("at x -1.5 .25 1e3; at x; at", "[-1.5 0.25 1000]", "[]", "! usage: at NAME X...")
	r.expect("at x nan; at x 1e39; at x 1,5", `! at: "nan" is not a number`, `! at: "1e39" is not a number`,
		`! at: "1,5" is not a number (the decimal mark is a point)`)
}

func TestQuietFramesDoNotAllocate(t *testing.T) {
	r := newRig(t)
	r.Register(Command{Name: "hold", Run: func(call *Call) error {
		call.Hold(func() (bool, error) { return false, nil })
		return nil
	}})
	for _, script := range []string{"", "wait 1000", "hold"} {
		r.Clear()
		r.expect(script)
		if n := testing.AllocsPerRun(100, func() { r.Run(); r.Idle(); r.EndFrame() }); n != 0 {
			t.Errorf("after %q: %v allocations", script, n)
		}
	}
}
