package console

import (
	"io/fs"
	"maps"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"glint/assets/assettest"
)

func TestBindCommands(t *testing.T) {
	checkScripts(t, []scriptCase{
		{`bind W "a; b"; bind x c d; bindlist`, `bind w "a; b"|bind x "c d"`},
		{`bind w a; bind x b; bind y c; unbind W; bind x ""; bindlist`, `bind y "c"`},
		{`bind w a; unbindall; bind w`, `bind w ""`},
		{`bind nokey a`, `! bind: no key is named "nokey"`},
	})
}

func TestButtons(t *testing.T) {
	r := newRig(t)
	r.expect(`alias +a "echo +a"; alias -a "echo -a"; alias +b "echo +b $1"; alias -b "echo -b $1"`)
	r.expect(`bind w +a; bind x +A; bind y "+a; echo once; +b 7"; bind z "echo plain; +b"`)
	step := func(key string, down bool, want ...string) {
		t.Helper()
		r.Key(key, down)
		r.expect("", want...)
	}

	step("w", false)
	step("w", true, "+a")
	step("w", true)
	step("X", true, "+a")
	step("w", false)
	r.expect("bind x +b")
	step("x", false, "-a")

	step("y", true, "+a", "once", "+b 7")
	step("y", false, "-a", "-b 7")
	step("z", true, "plain", "+b")
	step("z", false)

	step("w", true, "+a")
	step("x", true, "+b")
	r.ReleaseKeys()
	r.Append("echo dropped")
	r.Clear()
	r.expect("", "-a", "-b")
	step("w", false)
}

func TestConfigReadsBack(t *testing.T) {
	setUp := func() *rig {
		r := newRig(t)
		r.Float("fov", 90, 1, 179, Spec{Archive: true})
		r.Int("skill", 1, 0, 3, Spec{Archive: true})
		r.Bool("cheats", false, Spec{})
		r.String("name", "Player", Spec{Archive: true})
		return r
	}
	first := setUp()
	first.expect(`bind "$" "echo $a; b // c"; bind \ +mlook; fov 100.1; cheats 1; name "$x; /* y \"; seta mine ""; set lost 1`)
	first.AppendArgs([]string{"bind", "q", "a\nquit"})
	first.expect("", `! bind: q takes one line without quotes (write $qt for one), not "a\nquit"`)
	const want = `resetbinds
bind "$" "echo $a; b // c"
bind "\" "+mlook"
seta fov "100.1"
seta mine ""
seta name "$x; /* y \"
`
	if got := first.config(); got != want {
		t.Errorf("wrote:\n%s", got)
	}
	second := setUp()
	second.expect("bind w gone\n" + want)
	if got := second.config(); got != want {
		t.Errorf("read back:\n%s", got)
	}
}

func (r *rig) config() string {
	var config strings.Builder
	if err := r.WriteConfig(&config); err != nil {
		r.t.Fatal(err)
	}
	return config.String()
}

func TestCorpusConfigsGiveTheirBindings(t *testing.T) {
	corpus := os.DirFS(assettest.Corpus(t, "."))
	bindLine := regexp.MustCompile(`(?m)^bind[ \t]+(\S+)[ \t]+(?:"([^"]*)"|(\S+))`)
	files, bindings := 0, 0
	for row := range strings.Lines(string(assettest.ReadCorpus(t, "FACTS.tsv"))) {
		name, _, _ := strings.Cut(row, "\t")
		if !strings.HasSuffix(name, ".cfg") {
			continue
		}
		data, err := fs.ReadFile(corpus, name)
		if err != nil {
			t.Fatal(err)
		}
		want := map[string]string{}
		for _, match := range bindLine.FindAllStringSubmatch(string(data), -1) {
			want[strings.ToLower(match[1])] = match[2] + match[3]
		}
		maps.DeleteFunc(want, func(_, commands string) bool { return commands == "" })

		r := newRig(t)
		r.files["theirs.cfg"] = string(data)
		r.Append("exec theirs")
		r.Run()
		if diff := cmp.Diff(want, r.bindings); diff != "" || !r.Idle() {
			t.Errorf("%s: idle: %v; bindings (-want +got):\n%s", name, r.Idle(), diff)
		}
		for line := range strings.Lines(r.log.String()) {
			if line[0] == '!' && !strings.Contains(line, "unknown command") && !strings.Contains(line, "cannot read") {
				t.Errorf("%s: %s", name, line)
			}
		}
		files, bindings = files+1, bindings+len(want)
	}
	if files == 0 || bindings == 0 {
		t.Errorf("only %d bindings in %d files", bindings, files)
	}
}
