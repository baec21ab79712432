package udp

import (
	"encoding/binary"
	"errors"
	"net/netip"
	"os"
	"strconv"
	"sync/atomic"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

const (
	// gathering is how long a busy port lets datagrams gather. Waking up costs ten times what reading one does.
	gathering = 4 * time.Millisecond
	// A port gathers at rates that bring so many in that time. Below them there is little to save,
	// and above them a small buffer of the system's would overflow.
	fewestGathered, mostGathered = 6, 200
)

// serverPort is a port that Go's runtime does not watch, since that wakes a thread for each datagram that comes or goes.
type serverPort struct {
	*socket // whose raw is that of file, and whose UDPConn is closed
	file    *os.File
	bound   netip.AddrPort
	alarm   *os.File // readable once closed is set
	closed  atomic.Bool
}

// openServerPort returns a port that is free again once Close and readAll have returned.
func openServerPort(ip netip.Addr, number uint16) (port, error) {
	s, err := openSocket(ip, number)
	if err != nil {
		return nil, err
	}
	defer s.Close()
	var fd int
	if failure := s.raw.Control(func(watched uintptr) { fd, err = unix.FcntlInt(watched, unix.F_DUPFD_CLOEXEC, 0) }); failure != nil || err != nil {
		return nil, errors.Join(failure, err)
	}
	blocking := unix.SetNonblock(fd, false) // or else NewFile has it watched
	p := &serverPort{socket: s, bound: s.address(), file: os.NewFile(uintptr(fd), "UDP port")}
	s.raw, err = p.file.SyscallConn()
	alarm, noAlarm := unix.Eventfd(0, unix.EFD_CLOEXEC)
	if noAlarm == nil {
		p.alarm = os.NewFile(uintptr(alarm), "alarm")
	}
	if err := errors.Join(blocking, err, noAlarm); err != nil {
		p.file.Close()
		p.alarm.Close()
		return nil, err
	}
	return p, nil
}

func (p *serverPort) address() netip.AddrPort { return p.bound }

func (p *serverPort) Close() error {
	_, err := p.alarm.Write(binary.NativeEndian.AppendUint64(nil, 1))
	p.closed.Store(true)
	return errors.Join(err, p.file.Close())
}

func (p *serverPort) readAll(handle func(datagram []byte, from netip.AddrPort)) {
	defer p.alarm.Close()
	buf := make([]byte, maxWire+1)
	// Control keeps the descriptor from being reused, and fails only if the port is closed already.
	_ = p.raw.Control(func(fd uintptr) {
		watched := []unix.PollFd{{Fd: int32(fd), Events: unix.POLLIN}, {Fd: int32(p.alarm.Fd()), Events: unix.POLLIN}}
		var pace pace
		for !p.closed.Load() {
			n, from, err := syscall.Recvfrom(int(fd), buf, syscall.MSG_DONTWAIT)
			switch {
			case err == nil:
				pace.count++
				if n <= maxWire {
					handle(buf[:n], addressOf(from))
				}
			case err != syscall.EAGAIN: // it is about one datagram
			case pace.gathers(time.Now()):
				time.Sleep(gathering)
			default:
				_, _ = unix.Poll(watched, -1) // after a signal the loop comes back here
			}
		}
	})
}

// pace follows the rate at which datagrams come.
type pace struct {
	since time.Time
	count int
	busy  bool
}

func (p *pace) gathers(now time.Time) bool {
	if passed := now.Sub(p.since); passed >= gathering {
		expected := float64(p.count) * float64(gathering) / float64(passed)
		*p = pace{since: now, busy: expected >= fewestGathered && expected <= mostGathered}
	}
	return p.busy
}

func addressOf(from syscall.Sockaddr) netip.AddrPort {
	switch from := from.(type) {
	case *syscall.SockaddrInet4:
		return netip.AddrPortFrom(netip.AddrFrom4(from.Addr), uint16(from.Port))
	case *syscall.SockaddrInet6:
		ip := netip.AddrFrom16(from.Addr).Unmap()
		if from.ZoneId != 0 {
			ip = ip.WithZone(strconv.Itoa(int(from.ZoneId)))
		}
		return netip.AddrPortFrom(ip, uint16(from.Port))
	}
	return netip.AddrPort{}
}
