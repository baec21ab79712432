package client

import (
	"errors"
	"fmt"
	"log"
	"time"

	"glint/assets"
	"glint/cgame"
	"glint/client/internal/input"
	"glint/client/internal/ui"
	"glint/sharedgame"
	"glint/sharedgame/netchan"
	"glint/sharedgame/protocol"
)

// connection is a session with a server.
type connection struct {
	levelView
	channel    *netchan.Channel
	faulty     *netchan.Impaired // under the channel
	remote     *remote           // nil with the host's own server
	ownLibrary *assets.Library
	log        *log.Logger
	input      *input.Input

	commands commandLog
	// The commands' clock runs ahead of the client's by lead, so that each reaches the server just in time.
	// The picture's runs behind it by lag, so that there is a snapshot on either side.
	lead, lag  steeredOffset
	latest     time.Duration // the time of the newest snapshot
	sampledAt  time.Duration // when lag last took a sample
	seenAt     time.Duration // the time at which the last frame showed the others
	lossyUntil time.Duration // a while after the last snapshot that was lost

	lastRequest uint32
	waiting     map[uint32]*pendingReply
	asked       bool // a request waits to be sent
	message     []byte

	seeingAll *pendingReply // to the request for snapshots that leave nothing out; nil unless they are wanted
	culledAt  time.Duration // the time of the last snapshot that may have

	inspector   inspector
	preferences preferences
	graph       ui.NetGraph
}

type pendingReply struct {
	protocol.Reply
	arrived bool
}

func (c *Client) newConnection(conn netchan.Conn) *connection {
	faulty := netchan.Impair(conn, c.network.faults(), func() sharedgame.Time { return sharedgame.TimeOf(c.now) })
	return &connection{
		levelView: levelView{stream: protocol.NewStream(), library: c.options.Library},
		channel:   netchan.New(faulty), faulty: faulty, ownLibrary: c.options.Library, log: c.log, input: c.input,
		waiting: map[uint32]*pendingReply{}, preferences: usualPreferences(),
	}
}

func (n *connection) next(now time.Duration) (protocol.Update, bool, error) {
	message, ok, err := n.channel.Receive(sharedgame.TimeOf(now))
	var update protocol.Update
	if ok && err == nil {
		update, err = n.stream.Read(message.Data)
	}
	if !ok && err == nil {
		err = n.checkSilence(now)
	}
	switch {
	case err != nil && n.remote != nil && !n.remote.line.isUp():
		return update, false, err // it never began
	case err != nil:
		return update, false, fmt.Errorf("the connection to the server has ended: %w", err)
	}
	update.Print.Text, update.Reply.Text = sharedgame.Printable(update.Print.Text), sharedgame.Printable(update.Reply.Text)
	switch update.Kind {
	case protocol.UpdateGamestate:
		err = n.loadLevel()
	case protocol.UpdateSnapshot:
		n.takeSnapshot(update.Snapshot, now)
	case protocol.UpdateReply:
		if pending := n.waiting[update.Reply.ID]; pending != nil {
			*pending = pendingReply{update.Reply, true}
			delete(n.waiting, update.Reply.ID)
		}
	case protocol.UpdateDisconnect:
		err = errors.New("disconnected: " + sharedgame.CleanText(update.Reason, protocol.MaxReason))
	case protocol.UpdateDownload:
		err = n.takeDownload(update.Level, update.Download)
	case protocol.UpdateNone, protocol.UpdateConfigstring, protocol.UpdatePrint:
	}
	return update, ok, err
}

func (n *connection) loadLevel() error {
	level, err := n.findLevel()
	if err != nil {
		return fmt.Errorf("loading the server's map: %w", err)
	}
	n.game, n.commands = cgame.New(level, n.stream, n.library, n.log), commandLog{}
	n.culledAt, n.seenAt, n.inspector = 0, 0, inspector{}
	return nil
}

func (n *connection) findLevel() (*assets.Level, error) {
	if n.remote != nil {
		return n.arrivedLevel()
	}
	config := &n.stream.Gamestate.Configstrings
	return n.library.LevelWithID(config.Get(protocol.ConfigMap), config.Get(protocol.ConfigMapHash))
}

const (
	// lossMemory is for how long after a lost snapshot the server is asked to repeat things.
	lossMemory = 10 * time.Second
	// foresight is how far the others are drawn on past the newest snapshot meanwhile.
	foresight = 50 * time.Millisecond
)

func (n *connection) takeSnapshot(s *protocol.Snapshot, now time.Duration) {
	at := s.Time().Duration()
	switch {
	// Until play has begun only the newest snapshot counts: the others have waited for the level to load.
	case n.commands.count == 0:
		n.lead.restart(at-now+n.channel.RoundTrip().Duration(), now)
		n.lag.restart(now-at+sharedgame.Tick.Duration(), now)
		n.commands.skipTo(sharedgame.CommandAt(sharedgame.TimeOf(now + n.lead.value)))
	case n.sampledAt != now:
		n.lag.add(now - n.latest)
	}
	if made, ok := n.commands.madeAt(s.NewestCommand); ok {
		n.lead.add(at - made)
	}
	if n.commands.count > 0 && at > n.latest+sharedgame.Tick.Duration() {
		n.lossyUntil = now + lossMemory
	}
	if n.game.Foresight = 0; now < n.lossyUntil {
		n.game.Foresight = foresight
	}
	traffic := n.channel.Traffic()
	n.graph.Add(s.Tick, traffic.Received, traffic.Sent)
	n.latest, n.sampledAt = at, now
	if n.seeingAll == nil || !n.seeingAll.arrived {
		n.culledAt = at
	}
	n.game.Reconcile(s)
	n.input.Align(n.player().DeltaAngles)
}

// send makes and predicts the commands that have ended by now, and sends all that the server lacks.
func (n *connection) send(now time.Duration) error {
	newest := n.stream.Snapshots.Newest()
	made := newest != nil && n.makeCommands(now, newest.NewestCommand)
	if n.remote != nil && !n.remote.packetDue(now) || n.remote == nil && !made && !n.asked && newest != nil {
		return nil
	}
	n.asked, n.message = false, n.message[:0]
	if newest != nil {
		moves := n.commands.after(newest.NewestCommand)
		moves.Level, moves.AckedTick, moves.Lossy = n.stream.Gamestate.Level, newest.Tick, now < n.lossyUntil
		n.message = protocol.AppendMoves(n.message, &moves)
	}
	return n.channel.Send(sharedgame.TimeOf(now), n.message)
}

// maxLead is how far a client plays on without word from its server.
const maxLead = 1500 * time.Millisecond

// makeCommands reports whether there is anything to tell the server.
// It never gives up a command that the server has not confirmed, since that has been predicted.
func (n *connection) makeCommands(now time.Duration, received int64) bool {
	lead := n.lead.at(now)
	due := sharedgame.CommandAt(sharedgame.TimeOf(min(now+lead, n.latest+maxLead)))
	unconfirmed := n.commands.unconfirmed(received)
	// After a stall the lost time is skipped, rather than played all at once.
	if due-n.commands.newest > sharedgame.CommandAt(2*sharedgame.MaxStall) {
		if unconfirmed > 0 {
			return true
		}
		n.commands.skipTo(due - 1)
	}
	count := min(due-n.commands.newest, keptCommands-unconfirmed)
	for range count {
		command := n.input.Finish()
		command.Lag = n.lagOf(n.commands.newest + 1)
		n.game.Prediction.Run(n.commands.add(command, lead), command)
		n.input.Align(n.player().DeltaAngles) // a mover or a teleporter may have turned the player
	}
	return count > 0 || now+lead > n.latest+maxLead || unconfirmed == keptCommands
}

// noteFrame remembers as of when a frame shows the others, since the next shots are aimed by it.
func (n *connection) noteFrame(now time.Duration) {
	n.seenAt = min(now-n.lag.at(now), n.latest+n.game.Foresight)
}

// lagOf returns the Lag of the command of a number.
func (n *connection) lagOf(number int64) uint8 {
	if n.seenAt <= 0 {
		return 0
	}
	return uint8(min(max(sharedgame.CommandEnd(number)-sharedgame.TimeOf(n.seenAt), 0), sharedgame.MaxLag))
}

func (n *connection) view(now time.Duration) (cgame.View, time.Duration) {
	length := sharedgame.CommandLength.Duration()
	unfinished := now + n.lead.value - time.Duration(n.commands.newest)*length
	share := min(max(float32(unfinished)/float32(length), 0), 1)
	sight, at := n.game.Prediction.Sight(n.input.Unfinished(), share), now-n.lag.at(now)
	view := cgame.View{Eye: sight.Eye, Angles: n.input.View(share), Lead: sight.At - at}
	view.Angles[sharedgame.Yaw] += sight.Turn
	view.Body, view.Predicted = sharedgame.Pose{Origin: sight.Origin, Angles: view.Angles}, true
	return view, at
}

func (n *connection) player() *sharedgame.MoveState { return n.game.Prediction.State() }

// ask sends a console command to the server.
func (n *connection) ask(args ...string) (*pendingReply, error) {
	n.lastRequest++
	request := protocol.Request{ID: n.lastRequest, Args: args}
	if err := request.Validate(); err != nil {
		return nil, err
	}
	pending := new(pendingReply)
	n.waiting[request.ID], n.asked = pending, true
	return pending, n.channel.Queue(protocol.AppendRequest(nil, request))
}

// seeAll asks for snapshots that leave nothing out, or no longer.
func (n *connection) seeAll(wanted bool) (err error) {
	switch {
	case wanted && n.seeingAll == nil:
		n.seeingAll, err = n.ask(protocol.RequestSeeAll, "1")
	case !wanted && n.seeingAll != nil:
		n.seeingAll = nil
		_, err = n.ask(protocol.RequestSeeAll, "0")
	}
	return err
}

// showsAll reports whether the picture comes from snapshots that leave nothing out.
func (n *connection) showsAll(now time.Duration) bool {
	return min(now-n.lag.at(now), n.latest) > n.culledAt
}

func (n *connection) close() {
	if n.remote != nil && n.remote.arrival != nil {
		n.remote.arrival.giveUp()
	}
	_ = n.channel.Close() // there is nobody left to tell of a failure
}

// sendTo sends on a connection, by the present settings.
func (c *Client) sendTo(n *connection, now time.Duration) error {
	n.faulty.SetFaults(c.network.faults())
	if r := n.remote; r != nil {
		r.timeout, r.period = time.Duration(c.network.timeout.Get())*time.Second, time.Second/time.Duration(c.network.maxPackets.Get())
		if err := n.arrive(); err != nil {
			return err
		}
	}
	if err := n.send(now); err != nil {
		return fmt.Errorf("sending to the server: %w", err)
	}
	return nil
}

func (c *Client) sendCommands() {
	live, ok := c.session.(*connection)
	if !ok {
		return
	}
	c.tellPreferences(live)
	if err := errors.Join(live.seeAll(c.camera != nil || c.pause != nil || c.recording != nil), c.inspect(live), c.sendTo(live, c.played)); err != nil {
		c.leave(err)
		c.host.Stop()
	}
}
