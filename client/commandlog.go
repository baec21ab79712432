package client

import (
	"time"

	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

// keptCommands covers the longest that a client plays on unheard.
const keptCommands = 320

// commandLog is the latest commands, without gaps, kept to be sent again until the server has them.
type commandLog struct {
	newest   int64
	count    int64
	commands [keptCommands]sharedgame.Command // by number
	made     [keptCommands]time.Duration      // when each was due by the client's clock
	outgoing [protocol.MaxMoves]sharedgame.Command
}

// skipTo makes the next command follow the given number.
func (l *commandLog) skipTo(number int64) { l.newest, l.count = max(number, 0), 0 }

// add appends a command that was made with some lead over the client's clock, and returns its number.
func (l *commandLog) add(command sharedgame.Command, lead time.Duration) int64 {
	l.newest++
	l.count = min(l.count+1, keptCommands)
	l.commands[l.newest%keptCommands] = command
	l.made[l.newest%keptCommands] = time.Duration(l.newest)*sharedgame.CommandLength.Duration() - lead
	return l.newest
}

// unconfirmed counts the commands after the newest that the server has received.
func (l *commandLog) unconfirmed(received int64) int64 {
	return min(max(l.newest-received, 0), l.count)
}

func (l *commandLog) madeAt(number int64) (time.Duration, bool) {
	if number > l.newest || number <= l.newest-l.count {
		return 0, false
	}
	return l.made[number%keptCommands], true
}

// after returns the commands that follow a number. If they do not fit one message, it has the oldest:
// the server runs them in order.
func (l *commandLog) after(number int64) protocol.Moves {
	moves := protocol.Moves{First: l.newest - l.unconfirmed(number) + 1, Commands: l.outgoing[:0]}
	for n := moves.First; n <= l.newest && len(moves.Commands) < len(l.outgoing); n++ {
		moves.Commands = append(moves.Commands, l.commands[n%keptCommands])
	}
	return moves
}
