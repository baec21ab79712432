package protocol

import (
	"errors"
	"fmt"
	"math"
)

// The limits of a request and its reply.
const (
	maxRequestArgs = 128
	maxRequestText = 4096    // bytes in all the arguments together
	maxReplyText   = 1 << 20 // bytes
)

// Request is a console command for the server to run.
type Request struct {
	ID   uint32   // the client's choice, repeated in the Reply
	Args []string // the command's name, then its arguments
}

// Reply is the answer to a Request. Its text is to be shown, never run.
type Reply struct {
	ID     uint32
	Failed bool
	Text   string
}

// Validate says why a server would refuse to decode the request, or returns nil.
func (q Request) Validate() error {
	size := 0
	for _, arg := range q.Args {
		size += len(arg)
	}
	switch {
	case len(q.Args) == 0:
		return errors.New("the command is empty")
	case len(q.Args) > maxRequestArgs:
		return fmt.Errorf("the command has %d words, and a server takes at most %d", len(q.Args), maxRequestArgs)
	case size > maxRequestText:
		return fmt.Errorf("the command has %d bytes, and a server takes at most %d", size, maxRequestText)
	}
	return nil
}

// AppendRequest appends a request that has passed Validate. The message must travel reliably.
func AppendRequest(buf []byte, q Request) []byte {
	w := beginMessage(buf, messageRequest)
	w.unsigned(int64(q.ID))
	w.unsigned(int64(len(q.Args)))
	for _, arg := range q.Args {
		w.text(arg)
	}
	return w.finish()
}

// decodeRequest returns the valid request in a message.
func decodeRequest(message []byte) (Request, error) {
	r := openMessage(message, messageRequest)
	q := Request{ID: uint32(r.unsigned("the request's ID", math.MaxUint32))}
	q.Args = make([]string, r.within("the number of words", r.golomb(orderNumber), 1, maxRequestArgs))
	room := maxRequestText
	for i := range q.Args {
		q.Args[i] = r.text(room)
		room -= len(q.Args[i])
	}
	if err := r.finish(); err != nil {
		return Request{}, err
	}
	return q, nil
}

// AppendReply appends a reply, with its text cut to maxReplyText. The message must travel reliably.
func AppendReply(buf []byte, reply Reply) []byte {
	w := beginMessage(buf, messageReply)
	w.unsigned(int64(reply.ID))
	w.flag(reply.Failed)
	w.text(truncate(reply.Text, maxReplyText))
	return w.finish()
}

func readReply(r *bitReader) (Update, error) {
	reply := Reply{
		ID:     uint32(r.unsigned("the reply's ID", math.MaxUint32)),
		Failed: r.flag(),
		Text:   r.text(maxReplyText),
	}
	if err := r.finish(); err != nil {
		return Update{}, err
	}
	return Update{Kind: UpdateReply, Reply: reply}, nil
}
