package netchan

import (
	"bytes"
	"errors"
	"slices"
	"testing"

	"glint/sharedgame"
)

func TestImpairDelaysEachWay(t *testing.T) {
	var now sharedgame.Time
	inner, far := Pipe()
	near := Impair(inner, Faults{Delay: 30}, func() sharedgame.Time { return now })
	must(t, near.Send([]byte("out")))
	must(t, far.Send([]byte("in")))
	for ; now < 40; now++ {
		in, _ := drain(near)
		out, _ := drain(far)
		if due := now == 30; (len(in) == 1) != due || (len(out) == 1) != due {
			t.Errorf("at %d ms came %q and %q", now, in, out)
		}
	}
}

func TestImpairLosesRepeatsAndReordersBySeed(t *testing.T) {
	run := func(seed uint64) [][]byte {
		var now sharedgame.Time
		inner, far := Pipe()
		near := Impair(inner, Faults{Jitter: 20, Loss: 0.2, Duplicate: 0.5, Seed: seed}, func() sharedgame.Time { return now })
		for ; now < 10_000; now++ {
			must(t, near.Send([]byte{byte(now >> 8), byte(now)}))
		}
		must(t, near.Close())
		got, _ := drain(far)
		return got
	}
	got := run(1)
	if !slices.EqualFunc(got, run(1), bytes.Equal) || slices.EqualFunc(got, run(2), bytes.Equal) {
		t.Error("the seed does not decide the faults")
	}
	if slices.IsSortedFunc(got, bytes.Compare) {
		t.Error("jitter reordered nothing")
	}
	all := len(got)
	slices.SortFunc(got, bytes.Compare)
	distinct := len(slices.CompactFunc(got, bytes.Equal))
	if distinct < 7800 || distinct > 8200 || all < 11_700 || all > 12_300 {
		t.Errorf("%d of 10,000 came, %d with repeats; want about 8,000 and 12,000", distinct, all)
	}
}

func TestImpairDeliversAllBeforeItReportsTheClose(t *testing.T) {
	var now sharedgame.Time
	inner, far := Pipe()
	near := Impair(inner, Faults{Delay: 30}, func() sharedgame.Time { return now })
	must(t, far.Send([]byte("goodbye")))
	must(t, far.Close())
	if got, err := drain(near); len(got) != 0 || err != nil {
		t.Errorf("before the delay came %q, %v", got, err)
	}
	now = 30
	if got, err := drain(near); len(got) != 1 || !errors.Is(err, ErrClosed) {
		t.Errorf("after the delay came %q, %v", got, err)
	}
}
