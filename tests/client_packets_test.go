package tests

import (
	"encoding/hex"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/tests/shardtest"
)

var classicUO = flag.String("classicuo", "", "a checkout of ClassicUO, to compare the list of its packets with")

// sending is what ClassicUO's Send_ functions of some names write, and what must come back from a bare
// shard: a packet of a type, words, or nothing. A length field is left out, and ME is the player.
type sending struct{ names, bytes, answer string }

const (
	unanswered = ""
	// inItsPlace is a reply to something that the player has not been shown here. Other tests use it.
	inItsPlace = "in its place"
)

var classicUOSends = []sending{
	{"Ping", "73 07", "uo.Ping"},
	{"LogoutNotification", "D1 00", "uo.Logout"},
	{"ClientViewRange", "C8 12", "uo.ViewRange"},
	{"WalkRequest", "02 04 00 00000000", "uo.StepAccepted"},
	{"Resync", "22 0000", "uo.PlacePlayer"},
	{"ChangeWarMode", "72 00 32 00 00", "uo.WarMode"},
	{"AttackRequest", "05 ME", "uo.Opponent"},
	{"ClickRequest", "09 ME", "Ann"},
	{"DoubleClick", "06 ME", "uo.Paperdoll"},
	{"StatusRequest", "34 EDEDEDED 04 ME", "uo.Status"},
	{"SkillsRequest", "34 EDEDEDED 05 ME", "uo.SkillList"},
	{"NameRequest", "98 ME", "uo.MobileName"},
	{"MegaClilocRequest", "D6 ME", "uo.Tooltip"},
	{"MegaClilocRequest_Old", "BF 0010 ME", "uo.Tooltip"},
	{"RequestPopupMenu", "BF 0013 ME", "uo.ContextMenu"},
	{"PopupMenuSelection", "BF 0015 ME 0000", "uo.Paperdoll"},
	{"UnicodeSpeechRequest", "AD 00 0034 0003 454E5500 0068 0069 0000", "hi"},
	{"ASCIISpeechRequest ACKTalk", "03 00 0034 0003 6869 00", "hi"},
	{"PickUpRequest", "07 ME 0001", "uo.LiftRefused"},
	{"HelpRequest", "9B", "uo.Gump"},
	{"ProfileRequest", "B8 00 ME", "uo.Profile"},
	{"RenameRequest", "75 ME 526578", "only a pet of your own"},
	{"StatLockStateRequest", "BF 001A 00 02", "uo.StatLocks"},
	{"EmoteAction", "12 C7 626F77 00", "uo.Animation"},
	{"UseSkill", "12 24 33352030 00", "uo.TargetCursor"},
	{"EquipLastWeapon", "D7 ME 001E 0A", "no weapon that you held last"},
	{"TargetSelectedObject", "BF 002C 40FFFFFF ME", "not have that within reach"},
	{"PartyInviteRequest", "BF 0006 01 00000000", "uo.TargetCursor"},

	{"DropRequest", "08 40FFFFFF 0000 0000 00 00 FFFFFFFF", inItsPlace},
	{"EquipRequest", "13 40FFFFFF 01 ME", inItsPlace},
	{"OpenDoor", "12 58 00", inItsPlace},
	{"ProfileUpdate", "B8 01 ME 0001 0001 0061", inItsPlace},
	{"SkillStatusChangeRequest SkillsStatusRequest", "3A 0001 02", inItsPlace},
	{"TargetObject TargetXYZ TargetCancel", "6C 00 000000FF 00 00000000 FFFFFFFF 00000000", inItsPlace},
	{"GumpResponse", "B1 000000FF 00000001 00000000 00000000 00000000", inItsPlace},
	{"MenuResponse GrayMenuResponse", "7D 000000FF 0000 0000", inItsPlace},
	{"ASCIIPromptResponse", "9A ME 000000FF 00000001 6100", inItsPlace},
	{"UnicodePromptResponse", "C2 ME 000000FF 00000001 454E5500 6100", inItsPlace},
	{"BuyRequest", "3B ME 00", inItsPlace},
	{"SellRequest", "9F ME 0000", inItsPlace},
	{"PartyRemoveRequest", "BF 0006 02 ME", inItsPlace},
	{"PartyMessage", "BF 0006 04 0061 0000", inItsPlace},
	{"PartyChangeLootTypeRequest", "BF 0006 06 01", inItsPlace},
	{"PartyAccept", "BF 0006 08 ME", inItsPlace},
	{"PartyDecline", "BF 0006 09 ME", inItsPlace},
	{"QueryPartyPosition", "F0 00", inItsPlace},

	{"UseSkill", "12 24 32312030 00", "no use for the hiding button"},
	{"CastSpell", "BF 001C 0002 0001", "no spells"},
	{"CastSpell", "12 56 31 00", "no spells"},
	{"CastSpellFromBook", "12 27 312031 00", "no spells"},
	{"OpenSpellBook", "12 43 01", "no spells"},
	{"TradeResponse TradeUpdateGold", "6F 01 40FFFFFF", inItsPlace},
	{"GuildMenuRequest", "D7 ME 0028 0A", "no guild menu"},
	{"QuestMenuRequest", "D7 ME 0032 00", "no quests"},
	{"ClickQuestArrow", "BF 0007 00", inItsPlace},
	{"ChatJoinCommand ChatCreateChannelCommand ChatLeaveChannelCommand ChatMessageCommand", "B3 454E5500 0043", "no chat"},
	{"OpenUOStore", "FA", "no store"},
	{"InvokeVirtueRequest", "12 F4 31 00", "no virtues"},
	{"GumpResponse", "B1 ME 000001CD 00000001 00000001 ME 00000000", "no virtues"},
	{"VirtueGumpResponse", "B1 ME 000001CD 00000069", "no virtues"},
	{"TipRequest", "A7 0001 00", "no tips"},
	{"UseCombatAbility", "D7 ME 0019 00000000 07 0A", "no special moves"},
	{"UseCombatAbility", "D7 ME 0019 00000000 07 0A", "uo.ClearAbility"},
	{"StunRequest", "BF 0009", "no special moves"},
	{"DisarmRequest", "BF 000A", "no special moves"},
	{"ToggleGargoyleFlying", "BF 0032 0001 00000000", "no flying"},
	{"ChangeRaceRequest", "BF 002A", "no change of race"},
	{"MultiBoatMoveRequest", "BF 0033 ME 00 00 01", "not at the helm"},
	{"DyeDataResponse", "95 40FFFFFF 0000 0001", unanswered},
	{"MapMessage", "56 40FFFFFF 05 00 0000 0000", "out of your reach"},
	{"TextEntryDialogResponse", "AC ME 00 00 01 0001 00", "no such dialog"},
	{"BookHeaderChanged", "D4 40FFFFFF 0000 0000 0000 0000", "out of your reach"},
	{"BookHeaderChanged_Old", "93 40FFFFFF", "out of your reach"},
	{"BookPageData BookPageDataRequest", "66 40FFFFFF 0001 0001 FFFF", unanswered},
	{"BulletinBoardRequestMessage BulletinBoardRequestMessageSummary BulletinBoardPostMessage BulletinBoardRemoveMessage",
		"71 03 40FFFFFF 40FFFFFE", unanswered},
	{"EquipMacroKR", "EC 00", "no macros for dressing"},
	{"UnequipMacroKR", "ED 00", "no macros for dressing"},
	{`CustomHouseBackup CustomHouseRestore CustomHouseCommit CustomHouseBuildingExit CustomHouseGoToFloor CustomHouseSync CustomHouseClear
		CustomHouseRevert CustomHouseResponse CustomHouseAddItem CustomHouseDeleteItem CustomHouseAddRoof CustomHouseDeleteRoof CustomHouseAddStair`,
		"D7 ME 0002 0A", "no designing of houses"},

	{"UseCombatAbility", "D7 ME 0019 00000000 00 0A", unanswered},
	{"ClientVersion", "BD 372E302E3130342E30 00", unanswered},
	{"GameWindowSize", "BF 0005 00000280 000001E0", unanswered},
	{"Language", "BF 000B 454E55 00", unanswered},
	{"ClientType", "BF 000F 0A 0000003F", unanswered},
	{"CloseStatusBarGump", "BF 000C ME", unanswered},
	{"CustomHouseDataRequest", "BF 001E 40FFFFFF", unanswered},
	{"ShowPublicHouseContent", "FB 01", unanswered},
	{"OpenChat", "B5", unanswered},
	{"QueryGuildPosition", "F0 01 01", unanswered},
	{"RazorACK", "F0 FF", unanswered},
	{"UOLive_HashResponse", "3F 00000000", unanswered},
}

// The rest of ClassicUO's functions: those of the login, which have their own tests; one for clients
// before 7.0; one that nothing calls; and two that go to plugins.
const classicUOOthers = `Seed Seed_Old FirstLogin SelectServer SecondLogin CreateCharacter DeleteCharacter SelectCharacter
	DropRequest_Old DeathScreen ToPlugins_AllSpells ToPlugins_AllSkills`

func (s sending) frame(t *testing.T, player uint32) uo.Unknown {
	frame, err := hex.DecodeString(strings.NewReplacer(" ", "", "ME", fmt.Sprintf("%08X", player)).Replace(s.bytes))
	if err != nil {
		t.Fatal(err)
	}
	if length := uo.Length(frame[0], uo.Latest); length == uo.Variable {
		frame = slices.Insert(frame, 1, 0, byte(len(frame)+2))
	} else {
		frame = append(frame, make([]byte, length-len(frame))...)
	}
	return uo.Unknown{Frame: frame}
}

// tap is a client that keeps every packet that it gets.
type tap struct {
	*shardtest.Player
	mutex   sync.Mutex
	packets []uo.ServerPacket
}

func joinTapped(w *shardtest.World, character uo.CreateCharacter) *tap {
	p := &tap{}
	p.Player = w.Connect(bot.Options{Account: character.Name, OnPacket: func(packet uo.ServerPacket) {
		p.mutex.Lock()
		defer p.mutex.Unlock()
		p.packets = append(p.packets, packet)
	}})
	p.Do(p.Create(character))
	p.Entered()
	return p
}

// take is the packets since it was last called.
func (p *tap) take() []uo.ServerPacket {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	packets := p.packets
	p.packets = nil
	return packets
}

func TestEverythingThatClassicUOSendsIsAnsweredOrNeedsNoAnswer(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{})
	ann := joinTapped(w, uo.CreateCharacter{Name: "Ann", Race: uo.Human})
	for _, s := range classicUOSends {
		ann.take()
		if s.names == "WalkRequest" { // the bot must know of the step
			ann.Do(ann.Step(4, false))
		} else {
			ann.Do(ann.Send(s.frame(t, ann.Serial)))
		}
		answers := ann.take()
		if stats := w.Clients.Server.Stats(); stats.Unknown+stats.Malformed > 0 {
			t.Fatalf("%s is skipped", s.names)
		}
		answered := slices.ContainsFunc(answers, func(p uo.ServerPacket) bool {
			message, isMessage := p.(uo.Message)
			return fmt.Sprintf("%T", p) == s.answer || isMessage && strings.Contains(message.Text, s.answer)
		})
		if s.answer == unanswered && len(answers) > 0 || s.answer != unanswered && s.answer != inItsPlace && !answered {
			t.Errorf("%s got %+v, want %q", s.names, answers, s.answer)
		}
	}
}

func TestTheListOfWhatClassicUOSendsIsComplete(t *testing.T) {
	listed := strings.Fields(classicUOOthers)
	for _, s := range classicUOSends {
		listed = append(listed, strings.Fields(s.names)...)
	}
	slices.Sort(listed)
	const atCommit6854924 = 123
	if listed = slices.Compact(listed); *classicUO == "" {
		if len(listed) != atCommit6854924 {
			t.Errorf("%d functions are listed, and ClassicUO has %d", len(listed), atCommit6854924)
		}
		return
	}
	source, err := os.ReadFile(filepath.Join(*classicUO, "src/ClassicUO.Client/Network/OutgoingPackets.cs"))
	if err != nil {
		t.Fatal(err)
	}
	var found []string
	for _, match := range regexp.MustCompile(`void Send_(\w+)`).FindAllSubmatch(source, -1) {
		found = append(found, string(match[1]))
	}
	slices.Sort(found)
	if found = slices.Compact(found); !slices.Equal(found, listed) {
		t.Errorf("ClassicUO has %d:\n%v\nand the list has %d:\n%v", len(found), found, len(listed), listed)
	}
}
