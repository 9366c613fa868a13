package mobiles

import (
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/shard/feature"
	"moonstone/systems/condition"
	"moonstone/systems/movement"
	"moonstone/systems/report"
)

// host is what the feature has for one load of the scripts.
type host struct {
	luakit.Kit
	Outbox    *report.Outbox
	Movement  *movement.System
	Condition *condition.System
}

func declare(w *feature.World, _ *script.Host) {
	h := feature.Fill(w, host{})
	h.exposeEvents()
	h.Declare(h.mobileModule())
	h.DeclareEnums(
		musicType,
		script.NewEnum("BodyType", "Empty Monster Sea Animal Human Equipment"),
		script.NewEnum("MonsterAnimationType", `Walk Stand Die1 Die2 Attack1 Attack2 Attack3 AttackBow AttackCrossbow AttackThrow GetHit Pillage Stomp
		Cast2 Cast3 BlockRight BlockLeft Fidget1 Fidget2 Fly TakeOff GetHitInAir`),
		script.NewEnum("AnimalAnimationType", "Walk Run Stand Eat Alert Attack1 Attack2 GetHit Die1 Fidget1 Fidget2 LieDown Die2"),
		script.NewEnum("HumanAnimationType", `Walk WalkArmed Run RunArmed Stand Fidget1 Fidget2 StandAttack1H StandAttack2H AttackSlash1H AttackPierce1H
		AttackBash1H AttackBash2H AttackSlash2H AttackPierce2H CombatAdvance Spell1 Spell2 AttackBow AttackCrossbow GetHit Die1 Die2
		MountedWalk MountedRun MountedStand MountedAttack MountedAttackBow MountedAttackCrossbow MountedAttack2H Block Punch Bow Salute Eat`),
	)
}
