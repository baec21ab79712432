package netchan

import (
	"bytes"
	"errors"
	"runtime"
	"sync"
	"testing"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// drain returns the datagrams that wait at c, and the error that follows them.
func drain(c Conn) (datagrams [][]byte, err error) {
	var buf [MaxDatagram]byte
	for {
		n, err := c.Receive(buf[:])
		if n == 0 {
			return datagrams, err
		}
		datagrams = append(datagrams, bytes.Clone(buf[:n]))
	}
}

func TestPipeDeliversAllBeforeItReportsTheClose(t *testing.T) {
	a, b := Pipe()
	if got, err := drain(b); len(got) != 0 || err != nil {
		t.Fatalf("a new pipe gave %q, %v", got, err)
	}
	must(t, a.Send([]byte("one")))
	must(t, a.Send([]byte("two")))
	must(t, a.Close())
	must(t, b.Send([]byte("lost, but no error")))

	got, err := drain(b)
	if string(bytes.Join(got, []byte(" "))) != "one two" || !errors.Is(err, ErrClosed) {
		t.Errorf("the open end got %q, %v", got, err)
	}
	if got, err := drain(a); len(got) != 0 || !errors.Is(err, ErrClosed) {
		t.Errorf("the closed end got %q, %v", got, err)
	}
	if err := a.Send([]byte("late")); !errors.Is(err, ErrClosed) {
		t.Errorf("Send on the closed end: %v", err)
	}
}

func TestPipeIsBounded(t *testing.T) {
	a, b := Pipe()
	if err := a.Send(make([]byte, MaxDatagram+1)); !errors.Is(err, ErrTooLarge) {
		t.Errorf("an oversized datagram: %v", err)
	}
	for range 10_000 {
		must(t, a.Send(make([]byte, 1000)))
	}
	got, err := drain(b)
	must(t, err)
	if len(got) < 2000 || len(got) > 2100 {
		t.Errorf("the pipe held %d kB, want about 2 MB", len(got))
	}
}

func TestPipeBetweenGoroutines(t *testing.T) {
	const count = 5000
	a, b := Pipe()
	var sender sync.WaitGroup
	defer sender.Wait()
	sender.Go(func() {
		for i := range count {
			if err := a.Send([]byte{byte(i)}); err != nil {
				t.Error(err)
			}
		}
		a.Close()
	})
	received := 0
	for closed := false; !closed; runtime.Gosched() {
		got, err := drain(b)
		for _, datagram := range got {
			if datagram[0] != byte(received) {
				t.Fatalf("datagram %d is %v", received, datagram)
			}
			received++
		}
		closed = err != nil
	}
	if received != count {
		t.Errorf("received %d of %d", received, count)
	}
}
