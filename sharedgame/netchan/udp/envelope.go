package udp

import "encoding/binary"

// magic begins every datagram but the records of an established connection, whose first byte is under 32.
const magic = "GLNT"

type kind byte

const (
	kindKnock        kind = iota + 1 // asks for a cookie
	kindCookie                       // answers a knock
	kindClientFlight                 // DTLS handshake records
	kindServerFlight
	kindQuery
	kindAnswer
)

const (
	envelopeHeader = len(magic) + 1 + len(nonce{}) + len(cookie{}) + 2
	// paddedSize is the size of queries and clients' flights, which so pay for their answers.
	paddedSize = 1200
)

// nonce is a client's random name for one attempt to connect, or one query. Answers repeat it, so nobody off the path can forge them.
type nonce [8]byte

// cookie proves that its bearer receives at the address that it sends from.
type cookie [16]byte

// envelope is a datagram from before the encryption.
type envelope struct {
	kind    kind
	nonce   nonce
	cookie  cookie
	payload []byte
}

func (k kind) padded() bool { return k == kindClientFlight || k == kindQuery }

func (e envelope) encode() []byte {
	size := envelopeHeader + len(e.payload)
	if e.kind.padded() {
		size = max(size, paddedSize)
	}
	out := append(make([]byte, 0, size), magic...)
	out = append(out, byte(e.kind))
	out = append(out, e.nonce[:]...)
	out = append(out, e.cookie[:]...)
	out = binary.LittleEndian.AppendUint16(out, uint16(len(e.payload)))
	return append(out, e.payload...)[:size]
}

// parseEnvelope returns an envelope whose payload lies in datagram.
func parseEnvelope(datagram []byte) (e envelope, ok bool) {
	if len(datagram) < envelopeHeader || string(datagram[:len(magic)]) != magic {
		return envelope{}, false
	}
	e.kind = kind(datagram[len(magic)])
	rest := datagram[len(magic)+1:]
	rest = rest[copy(e.nonce[:], rest):]
	rest = rest[copy(e.cookie[:], rest):]
	size, rest := int(binary.LittleEndian.Uint16(rest)), rest[2:]
	if size > len(rest) || e.kind.padded() && len(datagram) < paddedSize {
		return envelope{}, false
	}
	e.payload = rest[:size]
	return e, true
}
