package udp

import (
	"net/netip"
	"os"
	"syscall"
	"testing"
	"time"
)

func TestPortGathersOnlyAtTheRatesOfAMatch(t *testing.T) {
	for perSecond, want := range map[int]bool{0: false, 400: false, 64 * 40: true, 64 * 200: true, 200_000: false} {
		start := time.Now()
		p := pace{since: start, count: perSecond / 100, busy: !want}
		if got := p.gathers(start.Add(10 * time.Millisecond)); got != want {
			t.Errorf("%d a second: gathers %v", perSecond, got)
		}
	}
}

// A port of both families sees IPv4 as mapped into IPv6.
func TestPortOfIPv6SpeaksIPv4(t *testing.T) {
	fd, err := syscall.Socket(syscall.AF_INET6, syscall.SOCK_DGRAM, 0)
	if err != nil {
		t.Skip("no IPv6 here:", err)
	}
	file := os.NewFile(uintptr(fd), "mapped")
	defer file.Close()
	must(0, syscall.SetsockoptInt(fd, syscall.IPPROTO_IPV6, syscall.IPV6_V6ONLY, 0))
	must(0, syscall.SetsockoptTimeval(fd, syscall.SOL_SOCKET, syscall.SO_RCVTIMEO, new(syscall.NsecToTimeval(int64(patience)))))
	must(0, syscall.Bind(fd, &syscall.SockaddrInet6{Addr: netip.MustParseAddr(loopback).As16()}))
	both, peer, buf := &socket{raw: must(file.SyscallConn())}, socketAt(t, loopback), make([]byte, 1)
	both.send(buf, peer.address())
	must(0, peer.SetReadDeadline(time.Now().Add(patience)))
	_, back, err := peer.ReadFromUDPAddrPort(buf)
	peer.send(buf, must(back, err))
	if _, from, err := syscall.Recvfrom(fd, buf, 0); addressOf(from) != peer.address() {
		t.Errorf("heard from %v: %v", addressOf(from), err)
	}
}
