package udp

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"glint/assets/assettest"
	"glint/assets/cputime"
	"glint/sharedgame/netchan"
)

const (
	benchClients = 64
	benchTick    = 25 * time.Millisecond
	// benchServer is the variable that makes the test binary play the clients of an address.
	benchServer = "GLINT_BENCH_SERVER"
)

func TestMain(m *testing.M) {
	if address, sends, ok := strings.Cut(os.Getenv(benchServer), " "); ok {
		playClients(address, must(strconv.Atoi(sends)))
		return
	}
	m.Run()
}

// playClients has each client send 80 bytes some times a tick, spread over the tick, until standard input ends.
func playClients(address string, sends int) {
	clients, buf := make([]*Conn, benchClients), make([]byte, netchan.MaxDatagram)
	for i := range clients {
		clients[i] = must(Dial(context.Background(), address, trustAll))
	}
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin)
		os.Exit(0)
	}()
	for due := time.Now(); ; {
		for _, client := range clients {
			due = due.Add(benchTick / time.Duration(sends*benchClients))
			// time.Sleep rounds to milliseconds, which would bunch the datagrams and spare the server most wake-ups.
			if wait := time.Until(due); wait > 0 {
				_ = syscall.Nanosleep(new(syscall.NsecToTimespec(int64(wait))), nil)
			}
			must(0, client.Send(buf[:80]))
			for n := 1; n > 0; {
				n, _ = client.Receive(buf)
			}
		}
	}
}

// BenchmarkTick reports the processor time of a server's process for a tick in real time, in which it reads one datagram
// from each client, or five, and sends each 600 bytes. The clients are another process.
func BenchmarkTick(b *testing.B) {
	for _, sends := range []string{"1", "5"} {
		b.Run(sends, func(b *testing.B) { benchmarkTick(b, sends) })
	}
}

func benchmarkTick(b *testing.B, sends string) {
	l := serve(b, defaultLimits())
	clients := exec.Command(must(os.Executable()))
	clients.Env = append(os.Environ(), benchServer+"="+l.Addr().String()+" "+sends)
	leash := must(clients.StdinPipe())
	must(0, clients.Start())
	defer func() { must(0, errors.Join(leash.Close(), clients.Wait())) }()
	conns, buf := make([]*Conn, benchClients), make([]byte, netchan.MaxDatagram)
	for i := range conns {
		conns[i] = accept(b, l)
	}
	ticks, received := time.Tick(benchTick), 0
	var inTick []time.Duration
	b.ReportAllocs()
	stop := assettest.ReportCPU(b)
	for b.Loop() {
		<-ticks
		began := cputime.Used()
		for _, conn := range conns {
			for must(conn.Receive(buf)) > 0 {
				received++
			}
			must(0, conn.Send(buf[:600]))
		}
		inTick = append(inTick, cputime.Used()-began)
	}
	stop()
	slices.Sort(inTick)
	b.ReportMetric(float64(inTick[b.N/2]), "in-tick-ns")
	b.ReportMetric(float64(received)/float64(b.N), "received/op")
}

// BenchmarkJunk reports what a datagram of junk costs once the system has delivered it.
func BenchmarkJunk(b *testing.B) {
	l, datagrams := serve(b, defaultLimits()), junk(1024)
	from := socketAt(b, loopback).address()
	defer assettest.ReportCPU(b)()
	for i := 0; b.Loop(); i++ {
		l.handle(datagrams[i%len(datagrams)], from)
	}
}

// BenchmarkBadNetwork reports how long Dial takes at 300 ms with 20% loss, for 64 clients at a time.
func BenchmarkBadNetwork(b *testing.B) {
	var took []time.Duration
	for b.Loop() {
		l, first := serve(b, defaultLimits()), len(took)
		took = append(took, make([]time.Duration, benchClients)...)
		var dialling sync.WaitGroup
		for i := first; i < len(took); i++ {
			r := newRelay(b, l.Addr(), badNetwork(uint64(i)))
			dialling.Go(func() {
				began := time.Now()
				must(Dial(b.Context(), r.front.address().String(), trustAll)).Close()
				took[i] = time.Since(began)
			})
		}
		dialling.Wait()
	}
	slices.Sort(took)
	b.ReportMetric(took[len(took)/2].Seconds(), "median-s")
	b.ReportMetric(took[len(took)-1].Seconds(), "longest-s")
}
