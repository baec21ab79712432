package udp

import (
	"context"
	"errors"
	"runtime/pprof"
	"strings"
	"testing"
	"time"
)

// pion starts goroutines for each handshake and waits for only some of them, so each way to end one is tried.
func TestNoGoroutineOutlivesItsConnection(t *testing.T) {
	const label = "watched"
	pprof.Do(t.Context(), pprof.Labels(label, "yes"), func(ctx context.Context) {
		identity := newIdentity(t)
		l := must(Listen(loopback, 0, identity))
		defer l.Close()
		client, server := join(t, l, l.Addr())
		if err := errors.Join(client.Close(), server.Close()); err != nil {
			t.Fatal(err)
		}
		distrust := errors.New("no")
		if _, err := Dial(ctx, l.Addr().String(), func(Fingerprint) error { return distrust }); !errors.Is(err, distrust) {
			t.Errorf("a refused key: %v", err)
		}
		// The client gives up in mid-handshake, and the listener closes on its half.
		halfway, giveUp := context.WithCancel(ctx)
		defer giveUp()
		r := newRelay(t, l.Addr(), func(datagram []byte, _ bool) []time.Duration {
			if e, _ := parseEnvelope(datagram); e.kind == kindServerFlight {
				giveUp()
				return nil
			}
			return []time.Duration{0}
		})
		defer r.front.Close()
		defer r.back.Close()
		if _, err := Dial(halfway, r.front.address().String(), trustAll); !errors.Is(err, context.Canceled) {
			t.Errorf("a cancelled handshake: %v", err)
		}
		if !goroutinesHave(label) {
			t.Error("the listener's goroutines are not seen")
		}
	})
	eventually(t, "all goroutines end", func() bool { return !goroutinesHave(label) })
}

func goroutinesHave(label string) bool {
	var all strings.Builder
	must(0, pprof.Lookup("goroutine").WriteTo(&all, 1))
	return strings.Contains(all.String(), `"`+label+`"`)
}
