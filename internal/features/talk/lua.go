package talk

import (
	"slices"

	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/shard/feature"
	"moonstone/systems/hook"
	"moonstone/systems/report"
	"moonstone/systems/speech"
)

// host is what the feature has for one load of the scripts.
type host struct {
	luakit.Kit
}

func declare(w *feature.World, _ *script.Host) {
	h := feature.Fill(w, host{})
	h.Declare(h.mobileModule())
	h.DeclareEnums(
		script.EnumOf("SpeechType", []string{
			report.Regular: "Regular", report.System: "System", report.Emote: "Emote", report.Whisper: "Whisper", report.Yell: "Yell",
		}),
		script.NewEnum("SpeechKeywordType", `Withdraw Balance Bank Check Join Resign Guards=7 Stable Claim
		LockDown=0x23 Release Secure Unsecure Strongbox TrashBarrel Eject=0x33 Ban VendorBuy=0x3C Train=0x6C
		VendorSell=0x14D PetCome=0x155 PetDrop PetFollow=0x15A PetFriend PetGuard PetKill PetAttack PetStop=0x161 PetFollowMe=0x163
		AllCome AllFollow AllGuard AllStop AllKill AllAttack AllGuardMe=0x16B AllFollowMe PetRelease PetTransfer PetStay AllStay`),
	)
	h.DeclareHooks(
		script.Hook{Name: hook.Speech, Params: script.Params(script.Integer("speaker"), script.Text("text"), script.Table("keywords"), script.Integer("type")), Source: earshot,
			Help: "A player speaks in earshot."},
	)
	h.DeclareEvents(
		script.Event{Name: hook.PlayerSay, Fields: script.Params(script.Text("text"), script.Integer("type")),
			Help: "A player speaks."},
	)
}

// earshot is the range from which a player could have been heard.
func earshot(listener ecs.Entity, args []any) hook.Source {
	if slices.Contains(args, any(int(report.Yell))) {
		return hook.Source{Entity: listener, Range: hook.RangeMax}
	}
	return hook.Source{Entity: listener, Range: speech.Range}
}
