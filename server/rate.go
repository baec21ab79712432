package server

import (
	"cmp"
	"strconv"

	"glint/sharedgame"
	"glint/sharedgame/netchan"
)

// Rates are in bytes a second on the wire.
const (
	// A match gets matchRate, or playerRate for each player if that is more. Monsters need more than players do.
	matchRate, playerRate, coopRate = 12000, 750, 40000
	leastRate                       = 6000
	// rateBurst is for how long a client can save up.
	rateBurst = 200 * sharedgame.Millisecond
)

func (s *Server) rateOf(c *client) int {
	usual := coopRate
	if s.world.Rules.Mode.IsDeathmatch() {
		usual = max(matchRate, playerRate*s.broadcast.players)
	}
	limit := cmp.Or(s.policy.MaxRate, usual)
	return max(min(limit, cmp.Or(c.remote.rate, limit)), leastRate)
}

// roomFor returns the bytes that a remote client's next snapshot may have. It never needs a second datagram.
func (s *Server) roomFor(c *client) int {
	r, rate := c.remote, float64(s.rateOf(c))
	burst := rate * rateBurst.Seconds()
	sent := c.channel.Traffic().Sent
	r.bytes.spend(float64(sent - r.counted))
	r.counted, r.bytes.spent = sent, min(r.bytes.spent, 2*burst) // a gamestate or a long reply is soon forgiven
	return min(int(r.bytes.left(s.now, rate, burst))-netchan.PayloadOverhead, netchan.SinglePayload)
}

func setRate(_ *Server, c *client, args []string) (string, error) {
	if len(args) != 1 {
		return "", errUsage
	}
	rate, err := strconv.Atoi(args[0])
	if err != nil || rate < 0 {
		return "", errUsage
	}
	if c.remote != nil {
		c.remote.rate = rate
	}
	return "", nil
}
