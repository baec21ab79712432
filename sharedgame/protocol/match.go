package protocol

import (
	"slices"
	"strconv"
	"strings"

	"glint/sharedgame"
)

// The configstrings of a match are decimal numbers, each followed by a space. They are split by how often they change.
const (
	configMatch = 5 * configBlock

	ConfigTerms      = configMatch     // the score limit, the time limit, the start of the intermission
	ConfigTeamScores = configMatch + 1 // red, blue
	ConfigFlags      = configMatch + 2 // for red and then blue: the state, the carrier, when it returns
	ConfigPings      = configMatch + 3 // of the slots from 1 on

	configMembers = configMatch + 1*(sharedgame.MaxClients+1) // the team, 1 for a bot, and then the name
	configRecords = configMatch + 2*(sharedgame.MaxClients+1) // score, deaths, captures, killer, weapon
)

// ConfigMember returns the index of who has a slot. It is empty while nobody has.
func ConfigMember(slot sharedgame.EntityNumber) ConfigIndex { return configMembers + ConfigIndex(slot) }

// ConfigRecord returns the index of how the player in a slot has fared.
func ConfigRecord(slot sharedgame.EntityNumber) ConfigIndex { return configRecords + ConfigIndex(slot) }

// OfMatch reports whether the configstring is one that Configstrings.Match reads.
func (i ConfigIndex) OfMatch() bool {
	return i >= configMatch && i <= ConfigRecord(sharedgame.MaxClients)
}

// AppendNumbers appends some of the numbers of a match's configstring.
func AppendNumbers(text []byte, numbers ...int) []byte {
	for _, n := range numbers {
		text = append(strconv.AppendInt(text, int64(n), 10), ' ')
	}
	return text
}

// AppendTerms appends the text of ConfigTerms.
func AppendTerms(text []byte, t sharedgame.Terms) []byte {
	return AppendNumbers(text, t.ScoreLimit, int(t.TimeLimit), int(t.EndedAt))
}

// AppendFlag appends one side's part of ConfigFlags.
func AppendFlag(text []byte, f sharedgame.FlagNews) []byte {
	return AppendNumbers(text, int(f.State), int(f.Carrier), int(f.ReturnsAt))
}

// AppendMember appends the text of a ConfigMember.
func AppendMember(text []byte, name string, team sharedgame.Team, bot bool) []byte {
	mark := 0
	if bot {
		mark = 1
	}
	return append(AppendNumbers(text, int(team), mark), name...)
}

// AppendRecord appends the text of a ConfigRecord.
func AppendRecord(text []byte, r sharedgame.Record) []byte {
	return AppendNumbers(text, r.Score, r.Deaths, r.Captures, int(r.Killer), int(r.Weapon))
}

// numbers is what is left to read of a configstring.
type numbers string

// next reads a number. One that is missing, or does not fit in 32 bits, is 0.
func (n *numbers) next() int {
	word, rest, _ := strings.Cut(string(*n), " ")
	*n = numbers(rest)
	if value, err := strconv.ParseInt(word, 10, 32); err == nil {
		return int(value)
	}
	return 0
}

// upTo reads a number, which is 0 unless it lies between that and most.
func upTo[T ~uint8 | ~uint16 | ~int](n *numbers, most T) T {
	if value := n.next(); value >= 0 && value <= int(most) {
		return T(value)
	}
	return 0
}

// Match reads the match. Whatever the texts are, each of its enums is in range and each name is one clean line.
func (c *Configstrings) Match() (m sharedgame.Match) {
	const longestName = 32
	m.Mode = sharedgame.Mode(max(slices.Index(sharedgame.ModeNames(), c.Get(ConfigMode)), 0))
	terms, scores, flags, pings := numbers(c.Get(ConfigTerms)), numbers(c.Get(ConfigTeamScores)), numbers(c.Get(ConfigFlags)), numbers(c.Get(ConfigPings))
	m.Terms = sharedgame.Terms{ScoreLimit: terms.next(), TimeLimit: sharedgame.Time(terms.next()), EndedAt: sharedgame.Time(terms.next())}
	for side := range m.Scores {
		m.Scores[side] = scores.next()
		m.Flags[side] = sharedgame.FlagNews{State: upTo(&flags, sharedgame.FlagDropped), Carrier: flags.slot(), ReturnsAt: sharedgame.Time(flags.next())}
	}
	for slot := sharedgame.EntityNumber(1); slot <= sharedgame.MaxClients; slot++ {
		member, record, ping := numbers(c.Get(ConfigMember(slot))), numbers(c.Get(ConfigRecord(slot))), upTo(&pings, sharedgame.MaxPing)
		if member == "" {
			continue
		}
		p := sharedgame.Contestant{Number: slot, Team: upTo(&member, sharedgame.TeamSpectator), Bot: member.next() == 1, Ping: ping}
		p.Name = sharedgame.CleanText(string(member), longestName)
		p.Record = sharedgame.Record{
			Score: record.next(), Deaths: record.next(), Captures: record.next(), Killer: record.slot(), Weapon: upTo(&record, sharedgame.Items-1),
		}
		m.Players = append(m.Players, p)
	}
	return m
}

func (n *numbers) slot() sharedgame.EntityNumber {
	return upTo(n, sharedgame.EntityNumber(sharedgame.MaxClients))
}
