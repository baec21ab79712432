package sharedgame

import "github.com/go-gl/mathgl/mgl32"

// ServerReport is the part of dumpstate's output that only a server knows.
type ServerReport struct {
	Tick           int64          `json:"tick"`
	Dialect        string         `json:"dialect"`
	UnknownClasses []string       `json:"unknown_classes"`
	Entities       []EntityReport `json:"entities"`
}

// EntityReport describes an entity in a ServerReport.
type EntityReport struct {
	Number     EntityNumber `json:"number"`
	Classname  string       `json:"classname"`
	Targetname string       `json:"targetname"`
	Origin     mgl32.Vec3   `json:"origin"`
	Angles     mgl32.Vec3   `json:"angles"`
	Health     int          `json:"health"`
}

// ScoresReport is the part of dumpstate's output about a match.
type ScoresReport struct {
	Scores     []ScoreReport  `json:"scores,omitzero"`
	TeamScores map[string]int `json:"team_scores,omitzero"`
}

// ScoreReport describes a player in a ScoresReport.
type ScoreReport struct {
	Number   EntityNumber `json:"number"`
	Name     string       `json:"name"`
	Team     string       `json:"team"`
	Score    int          `json:"score"`
	Deaths   int          `json:"deaths"`
	Captures int          `json:"captures"`
	Ping     int          `json:"ping"`
	Bot      bool         `json:"bot"`
}

// Report describes the match.
func (m *Match) Report() ScoresReport {
	report := ScoresReport{[]ScoreReport{}, map[string]int{}}
	for _, p := range m.Players {
		report.Scores = append(report.Scores, ScoreReport{p.Number, p.Name, p.Team.String(), p.Score, p.Deaths, p.Captures, p.Ping, p.Bot})
	}
	for _, side := range Sides() {
		report.TeamScores[side.String()] = *m.Scores.Of(side)
	}
	return report
}
