package luakit

// What functions cost, in instructions.
const (
	// SayCost is for telling the players around.
	SayCost = 50
	// BlowCost is for starting a fight or hurting someone.
	BlowCost = 4 * SayCost
	// CommandCost is for a command, or speech as if typed.
	CommandCost = 10 * SayCost
	// MoveCost is for making, moving or changing an item.
	MoveCost = 100
	// SenseCost is for looking at one mobile, or along one line.
	SenseCost = 5
	// SpawnCost is for making an NPC: once from the call that asks, and once from the turn in which it is made.
	SpawnCost = 1000
	// FieldCost is for reading or writing one field of a table.
	FieldCost = 2
)

// EntitiesPerInstruction is how many entities of a query one instruction pays for.
const EntitiesPerInstruction = 4

// CrowdMax is the NPCs in a sector, eight to a tile, past which scripts can spawn no more there.
// Each move in a crowd costs as much as the crowd is large.
const CrowdMax = 2048
