package client

import (
	"context"

	"glint/sharedgame/netchan"
	"glint/sharedgame/netchan/udp"
)

// line is a netchan.Conn that is dialled beside the game. Until it is up, all that is sent is lost.
type line struct {
	cancel context.CancelFunc
	done   <-chan struct{} // closed once conn or err is set
	conn   netchan.Conn
	err    error
}

func dial(address string, trust func(udp.Fingerprint) error) *line {
	ctx, cancel := context.WithCancel(context.Background())
	l := &line{cancel: cancel}
	l.done = inBackground(func() { l.conn, l.err = udp.Dial(ctx, address, trust) })
	return l
}

func (l *line) isUp() bool { return isClosed(l.done) && l.err == nil }

func (l *line) Send(datagram []byte) error {
	if !l.isUp() {
		return nil
	}
	return l.conn.Send(datagram)
}

func (l *line) Receive(buf []byte) (int, error) {
	switch {
	case !isClosed(l.done):
		return 0, nil
	case l.err != nil:
		return 0, l.err
	}
	return l.conn.Receive(buf)
}

func (l *line) Close() error {
	l.cancel()
	if <-l.done; l.err != nil {
		return nil
	}
	return l.conn.Close()
}
