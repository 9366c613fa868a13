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
		SparkleBless=0x373A SparkleCurse=0x374A Sparkle=0x375A SparkleHeal=0x376A SmallBolt=0x379F Glow=0x37B9
		None=0 Splash=0x352D ExplosionBurst=0x36BD ExplosionFlash=0x36CB FireSnake=0x36F4 ExplosionBall=0x36FE SparkleSwirl=0x3779
		DeathVortex=0x3789 GlowingArrow=0x379E FieldOfBlades=0x37A0 GlowPulse=0x37BE GlowBurst=0x37C4 DeathVortexLarge=0x37CC Energy=0x3818
		PoisonFieldEastWest=0x3915 PoisonFieldNorthSouth=0x3922 EnergyFieldEastWest=0x3946 EnergyFieldNorthSouth=0x3956
		ParalysisFieldEastWest=0x3967 ParalysisFieldNorthSouth=0x3979 FireFieldEastWest=0x398C FireFieldNorthSouth=0x3996`),
		script.NewEnum("EffectLayerType", "Head RightHand LeftHand Waist LeftFoot RightFoot CenterFeet=7 None=0xFF"),
		script.NewEnum("EffectRenderModeType", "Normal Darken Lighten LightenMore Translucent TranslucentBright Negative"),
	)
}
