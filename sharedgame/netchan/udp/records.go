package udp

import (
	"bytes"
	"crypto/sha256"
	"encoding/gob"
	"errors"

	"github.com/pion/dtls/v3"
	"github.com/pion/dtls/v3/pkg/crypto/ciphersuite"
	"github.com/pion/dtls/v3/pkg/crypto/prf"
	"github.com/pion/dtls/v3/pkg/protocol"
	"github.com/pion/dtls/v3/pkg/protocol/handshake"
	"github.com/pion/dtls/v3/pkg/protocol/recordlayer"
	"github.com/pion/transport/v5/replaydetector"
)

const (
	suite = dtls.TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256
	// The sizes of the suite's key and implicit nonce (RFC 5288).
	keySize, saltSize = 16, 4
	// sealedEpoch is the epoch after the handshake.
	sealedEpoch = 1
	// replayWindow is how many records one may be overtaken by.
	replayWindow = 1024
)

// records protects the DTLS records of an established connection with pion's cipher. It stands in for dtls.Conn,
// which starts two goroutines for each datagram written and one for each read, and parses plaintext from anybody.
// One goroutine may seal while another opens.
type records struct {
	cipher *ciphersuite.GCM
	next   uint64
	plain  []byte
	replay replaydetector.ReplayDetector
}

// takeOver goes on from the state of a dtls.Conn, of which nothing more may be sent: it would repeat a nonce.
func takeOver(state dtls.State) (*records, error) {
	exported, err := state.MarshalBinary()
	if err != nil {
		return nil, err
	}
	var s struct {
		MasterSecret              []byte
		LocalRandom, RemoteRandom [handshake.RandomLength]byte
		SequenceNumber            uint64
		IsClient                  bool
	}
	if err := gob.NewDecoder(bytes.NewReader(exported)).Decode(&s); err != nil {
		return nil, err
	}
	// The Finished message has taken a number.
	if len(s.MasterSecret) == 0 || s.SequenceNumber == 0 || state.CipherSuiteID != suite {
		return nil, errors.New("the handshake left no keys")
	}
	client, server := s.LocalRandom[:], s.RemoteRandom[:]
	if !s.IsClient {
		client, server = server, client
	}
	keys, err := prf.GenerateEncryptionKeys(s.MasterSecret, client, server, 0, keySize, saltSize, sha256.New)
	if err != nil {
		return nil, err
	}
	r := &records{next: s.SequenceNumber, replay: replaydetector.New(replayWindow, recordlayer.MaxSequenceNumber)}
	if s.IsClient {
		r.cipher, err = ciphersuite.NewGCM(keys.ClientWriteKey, keys.ClientWriteIV, keys.ServerWriteKey, keys.ServerWriteIV)
	} else {
		r.cipher, err = ciphersuite.NewGCM(keys.ServerWriteKey, keys.ServerWriteIV, keys.ClientWriteKey, keys.ClientWriteIV)
	}
	return r, err
}

// seal fails once the sequence numbers have run out.
func (r *records) seal(content protocol.ContentType, payload []byte) ([]byte, error) {
	record := recordlayer.RecordLayer{Header: recordlayer.Header{
		ContentType: content, Version: protocol.Version1_2, Epoch: sealedEpoch, SequenceNumber: r.next,
	}}
	header, err := record.Header.Marshal()
	if err != nil {
		return nil, err
	}
	r.next++
	r.plain = append(append(r.plain[:0], header...), payload...)
	return r.cipher.Encrypt(&record, r.plain)
}

// open decrypts a datagram in place, if it is a record of data or an alert, authentic and new.
func (r *records) open(datagram []byte) (content protocol.ContentType, payload []byte, ok bool) {
	var header recordlayer.Header
	if !isRecord(datagram) || header.Unmarshal(datagram) != nil || header.Epoch != sealedEpoch {
		return 0, nil, false
	}
	markSeen, fresh := r.replay.Check(header.SequenceNumber)
	if !fresh {
		return 0, nil, false
	}
	plain, err := r.cipher.Decrypt(header, datagram)
	if err != nil {
		return 0, nil, false
	}
	markSeen()
	return header.ContentType, plain[recordlayer.FixedHeaderSize:], true
}

func isRecord(datagram []byte) bool {
	return len(datagram) > recordlayer.FixedHeaderSize &&
		(datagram[0] == byte(protocol.ContentTypeApplicationData) || datagram[0] == byte(protocol.ContentTypeAlert))
}
