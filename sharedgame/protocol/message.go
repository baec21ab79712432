// Package protocol defines the messages between a server and a client. See docs/protocol.md.
//
// The Append functions add one message to a buffer. They write values as they are, and it is the reader
// that refuses those out of range; only text that is too long is cut.
package protocol

import (
	"errors"
	"fmt"

	"glint/sharedgame"
)

// Version changes whenever a message or a field table does. Both ends of a connection must have the same.
const Version = 9

var (
	// errMalformed says that a message is cut, too long or holds a value out of range.
	errMalformed = errors.New("malformed message")
	// errVersion says that a message is of another version of the protocol.
	errVersion = errors.New("different protocol version")
)

// messageKind is the first byte of a message. Demos hold these numbers, so they never change.
type messageKind uint8

const (
	messageGamestate    messageKind = 1
	messageConfigstring messageKind = 2
	messageSnapshot     messageKind = 3
	messageReply        messageKind = 4
	messageDisconnect   messageKind = 5
	messagePrint        messageKind = 6
	messageChanges      messageKind = 7
	messageDownload     messageKind = 8 // a client's too

	messageMoves   messageKind = 128
	messageRequest messageKind = 129
	messageHello   messageKind = 130
	messageReady   messageKind = 131
)

// The limits of time: thousands of years, and yet far from overflow.
const (
	maxTime    = 1 << 48
	maxTick    = int64(maxTime / sharedgame.Tick)
	maxCommand = int64(maxTime / sharedgame.CommandLength)
)

func beginMessage(buf []byte, kind messageKind) bitWriter {
	return bitWriter{buf: append(buf, byte(kind))}
}

// openMessage returns a reader of the rest of a message, which has failed if that is of another kind.
func openMessage(message []byte, want messageKind) bitReader {
	r := bitReader{data: message}
	if kind := messageKind(r.bits(8)); kind != want {
		r.fail(fmt.Sprintf("its kind is %d, not %d", kind, want))
	}
	return r
}
