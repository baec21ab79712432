package client

import (
	"encoding/json"
	"io"

	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
	"glint/sharedgame/console"
	"glint/sharedgame/item"
)

type stateReport struct {
	Map        string            `json:"map"`
	Player     *playerReport     `json:"player,omitempty"`
	Prediction *predictionReport `json:"prediction,omitempty"`
	Snapshot   *snapshotReport   `json:"snapshot,omitempty"`
	Network    *networkReport    `json:"network,omitempty"`
	sharedgame.ScoresReport
	*sharedgame.ServerReport
}

// networkReport counts bytes on the wire since connect.
type networkReport struct {
	Ping     sharedgame.Time `json:"ping"`
	Received int64           `json:"received"`
	Sent     int64           `json:"sent"`
}

type playerReport struct {
	Number     sharedgame.EntityNumber `json:"number"`
	Origin     mgl32.Vec3              `json:"origin"`
	Velocity   mgl32.Vec3              `json:"velocity"`
	Angles     mgl32.Vec3              `json:"angles"`
	OnGround   bool                    `json:"on_ground"`
	Crouched   bool                    `json:"crouched"`
	WaterLevel sharedgame.WaterLevel   `json:"water_level"`
	Health     int16                   `json:"health"`
	Armor      int16                   `json:"armor"`
	Inventory  map[string]int          `json:"inventory"`
	Weapon     string                  `json:"weapon"`
	Loaded     uint8                   `json:"loaded"`
}

type predictionReport struct {
	Checked int `json:"checked"`
	Misses  int `json:"misses"`
}

type snapshotReport struct {
	Number       int64              `json:"number"`
	PlayerOrigin mgl32.Vec3         `json:"player_origin"`
	Entities     []sentEntityReport `json:"entities"`
}

type sentEntityReport struct {
	Number sharedgame.EntityNumber `json:"number"`
	Origin mgl32.Vec3              `json:"origin"`
	Model  string                  `json:"model"`
}

func (c *Client) dumpState(call *console.Call) error {
	if err := call.CheckOutput(call.Args[0], ".json"); err != nil {
		return err
	}
	report := c.report()
	return c.home.Write(call.Args[0], func(w io.Writer) error {
		encoder := json.NewEncoder(w)
		encoder.SetIndent("", " ")
		return encoder.Encode(report)
	})
}

// report has an empty map, and nothing else, at the console.
func (c *Client) report() stateReport {
	if !c.inWorld() {
		return stateReport{}
	}
	level, move := c.session.level(), c.session.player()
	snapshot := level.stream.Snapshots.Newest()
	report := stateReport{
		Map: level.game.Level.Name,
		Player: &playerReport{
			Number: level.stream.Gamestate.Player, Origin: move.Origin, Velocity: move.Velocity, Angles: sharedgame.Degrees(move.ViewAngles),
			OnGround: move.Flags&sharedgame.MoveOnGround != 0, Crouched: move.Flags&sharedgame.MoveCrouched != 0, WaterLevel: move.WaterLevel,
			Health: snapshot.Player.Health, Armor: snapshot.Player.Armor, Inventory: inventoryReport(&snapshot.Player.Stock),
			Weapon: item.Of(snapshot.Player.Arms.Held).Class, Loaded: snapshot.Player.Arms.Loaded,
		},
		Prediction:   &predictionReport{level.game.Prediction.Checked, level.game.Prediction.Misses},
		Snapshot:     &snapshotReport{Number: frameNumber(snapshot), PlayerOrigin: snapshot.Player.Move.Origin, Entities: []sentEntityReport{}},
		ServerReport: c.host.Report(),
	}
	if live, ok := c.session.(*connection); ok && live.remote != nil {
		traffic := live.channel.Traffic()
		report.Network = &networkReport{live.channel.RoundTrip(), traffic.Received, traffic.Sent}
	}
	report.ScoresReport = level.game.Standings().Report()
	for _, e := range snapshot.Entities {
		report.Snapshot.Entities = append(report.Snapshot.Entities, sentEntityReport{e.Number, e.OriginAt(snapshot.Time().Duration()), level.game.ModelName(e.Model)})
	}
	return report
}

// inventoryReport counts a stock by classname.
func inventoryReport(stock *sharedgame.Stock) map[string]int {
	counts := map[string]int{}
	for which, spec := range item.All() {
		if stock[which] > 0 {
			counts[spec.Class] = int(stock[which])
		}
	}
	return counts
}
