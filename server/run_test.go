package server

import (
	"context"
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"glint/sharedgame"
	"glint/sharedgame/netchan"
)

func TestAnEmptyServerSleepsUntilSomebodyComes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		with := withSlots(sharedgame.ModeDeathmatch, 4)
		with.Bots.Fill = 2
		tb := serve(t, hall(start()), with)
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		go tb.Run(ctx)
		ticksIn := func(length time.Duration) int64 {
			before := tb.Report().Tick
			time.Sleep(length)
			synctest.Wait()
			return tb.Report().Tick - before
		}
		asleep := ticksIn(time.Hour)
		near, far := netchan.Pipe()
		tb.Admit(far, netip.AddrPort{})
		awake := ticksIn(time.Second)
		tb.must(near.Close())
		if again := ticksIn(time.Hour); asleep != 0 || awake != 40 || again > 2 {
			t.Errorf("%d ticks in an hour alone, %d in a second with a caller, and then %d", asleep, awake, again)
		}
	})
}
