package visuals

import (
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/shard/feature"
	"moonstone/systems/effect"
)

// host is what the feature has for one load of the scripts.
type host struct {
	luakit.Kit
	Effects *effect.System
}

func declare(w *feature.World, _ *script.Host) {
	h := feature.Fill(w, host{})
	h.Declare(h.effectModule())
	h.DeclareEnums(
		script.NewEnum("EffectGraphicType", `Explosion=0x36B0 LargeFireball=0x36D4 SmallFireball=0x36E4 FireColumn=0x3709 Smoke=0x3728 Fizzle=0x3735
		SparkleBless=0x373A SparkleCurse=0x374A Sparkle=0x375A SparkleHeal=0x376A SmallBolt=0x379F Glow=0x37B9`),
		script.NewEnum("EffectLayerType", "Head RightHand LeftHand Waist LeftFoot RightFoot CenterFeet=7 None=0xFF"),
		script.NewEnum("EffectRenderModeType", "Normal Darken Lighten LightenMore Translucent TranslucentBright Negative"),
	)
}
