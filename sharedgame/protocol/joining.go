package protocol

import (
	"fmt"
)

// MaxHelloText is the length of the longest name and password in a Hello, in bytes.
const MaxHelloText = 256

// Hello is the first message of a client that comes over the network.
type Hello struct{ Name, Password string }

// ClientMessage is a client's reliable message. Only the field of its Kind is set.
type ClientMessage struct {
	Kind     ClientKind
	Hello    Hello
	Request  Request
	Level    uint32 // also with ClientDownload
	Download []byte // a part of the message that was read
}

// ClientKind is the kind of a ClientMessage.
type ClientKind uint8

// The kinds of a client's reliable messages.
const (
	ClientRequest  ClientKind = iota
	ClientHello               // it wants to join
	ClientReady               // it has all that it needs of Level
	ClientDownload            // it asks for files
)

// AppendHello appends h and the Version. The message must travel reliably.
func AppendHello(buf []byte, h Hello) []byte {
	w := beginMessage(buf, messageHello)
	w.bits(Version, 32) // in this place in every version
	w.text(truncate(h.Name, MaxHelloText))
	w.text(truncate(h.Password, MaxHelloText))
	return w.finish()
}

// AppendReady appends a client's word that it can play a level. The message must travel reliably.
func AppendReady(buf []byte, level uint32) []byte {
	w := beginMessage(buf, messageReady)
	w.bits(uint64(level), 32)
	return w.finish()
}

// AppendDownload appends a message of the package download about a level's files, for either side. It must travel reliably.
func AppendDownload(buf []byte, level uint32, message []byte) []byte {
	w := beginMessage(buf, messageDownload)
	w.bits(uint64(level), 32)
	return append(w.finish(), message...)
}

func readDownload(r *bitReader) (level uint32, message []byte) {
	level = uint32(r.bits(32))
	message, r.at = r.data[r.at/8:], 8*len(r.data)
	return level, message
}

// DecodeClientMessage reads any reliable message of a client.
func DecodeClientMessage(message []byte) (m ClientMessage, err error) {
	r := bitReader{data: message}
	switch messageKind(r.bits(8)) {
	case messageHello:
		if version := r.bits(32); r.err == nil && version != Version {
			return m, versionError(Version, version)
		}
		m.Kind, m.Hello = ClientHello, Hello{r.text(MaxHelloText), r.text(MaxHelloText)}
	case messageReady:
		m.Kind, m.Level = ClientReady, uint32(r.bits(32))
	case messageDownload:
		m.Kind = ClientDownload
		m.Level, m.Download = readDownload(&r)
	default:
		m.Request, err = decodeRequest(message)
		return m, err
	}
	return m, r.finish()
}

func versionError(server, client uint64) error {
	return fmt.Errorf("%w: the server speaks version %d, and this game version %d", errVersion, server, client)
}
