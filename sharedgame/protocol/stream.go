package protocol

import (
	"fmt"

	"glint/sharedgame"
)

// MaxReason is the length of the longest reason for a disconnect, in bytes.
const MaxReason = 1024

// Stream is a client's view of a server: all that the messages so far have told it.
type Stream struct {
	Gamestate Gamestate
	Snapshots History

	hasGamestate bool
	recorded     bool // the tables came with the messages, so their Version does not matter
	entityTable  *table[entity]
	playerTable  *table[player]
	effectTable  *table[effect]
	scratch      Snapshot // decoded here, so that a failed read spoils nothing
}

// Update says what a message did. Only the fields of its Kind are set.
type Update struct {
	Kind     UpdateKind
	Snapshot *Snapshot // in the stream's Snapshots
	Index    ConfigIndex
	Reply    Reply
	Reason   string
	Print    sharedgame.Print
	Level    uint32
	Download []byte // a part of the message that was read
}

// UpdateKind is the kind of an Update.
type UpdateKind uint8

// The kinds of update.
const (
	UpdateNone         UpdateKind = iota // a snapshot that is stale, of another level, or whose base is gone
	UpdateGamestate                      // Gamestate is new, and Snapshots is empty
	UpdateConfigstring                   // the configstring at Index has changed
	UpdateSnapshot                       // Snapshot is the newest
	UpdateReply                          // Reply answers a request
	UpdateDisconnect                     // the server has dropped the client, for Reason
	UpdatePrint                          // Print is a text for the player
	UpdateDownload                       // Download is about the files of Level
)

// NewStream returns a stream that waits for a server's gamestate.
func NewStream() *Stream {
	return &Stream{entityTable: entityTable, playerTable: playerTable, effectTable: effectTable}
}

// Read applies any message of a server, and does not keep the slice. After an error the stream is as it was.
func (s *Stream) Read(message []byte) (Update, error) {
	r := bitReader{data: message}
	switch kind := messageKind(r.bits(8)); kind {
	case messageGamestate:
		return s.readGamestate(&r)
	case messageConfigstring:
		return s.readConfigstring(&r)
	case messageSnapshot, messageChanges:
		return s.readSnapshot(&r, kind)
	case messageDownload:
		update := Update{Kind: UpdateDownload}
		update.Level, update.Download = readDownload(&r)
		return update, r.err
	case messageReply:
		return readReply(&r)
	case messageDisconnect:
		return readDisconnect(&r)
	case messagePrint:
		return readPrint(&r)
	default:
		r.fail(fmt.Sprintf("no message of a server has kind %d", kind))
		return Update{}, r.err
	}
}

// AppendDisconnect appends a server's last message, with the reason cut to MaxReason.
func AppendDisconnect(buf []byte, reason string) []byte {
	w := beginMessage(buf, messageDisconnect)
	w.text(truncate(reason, MaxReason))
	return w.finish()
}

func readDisconnect(r *bitReader) (Update, error) {
	reason := r.text(MaxReason)
	if err := r.finish(); err != nil {
		return Update{}, err
	}
	return Update{Kind: UpdateDisconnect, Reason: reason}, nil
}
