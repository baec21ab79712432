package script

// What the world's work costs a script, in instructions.
const (
	actionCost       = 50
	damageCost       = 200
	modelCost        = 500
	spawnCost        = 1000
	configstringCost = 4000 // it is loaded, and sent to every client
	slotsPerStep     = 4    // of a search
)

// act has the world do something for the script, and charges for all that it set off.
// The charge can raise an error, so it comes before and after: none may pass through the world's code.
func (h *Host) act(cost int, action func()) {
	h.machine.Spend(cost)
	before := h.world.Work()
	action()
	after := h.world.Work()
	h.machine.Spend((after.Deliveries-before.Deliveries)*h.searchCost() + (after.Configstrings-before.Configstrings)*configstringCost)
}

// searchCost is that of looking at every entity.
func (h *Host) searchCost() int { return actionCost + h.world.Slots()/slotsPerStep }
