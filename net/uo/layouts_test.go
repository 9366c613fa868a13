package uo

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"net/netip"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"moonstone/engine/geo"
)

// spell turns words into bytes: hex, z12 for twelve zeros, and s30:Ann for padded text.
func spell(words string) []byte {
	var b []byte
	for word := range strings.FieldsSeq(words) {
		if word[0] == 'z' || word[0] == 's' {
			size, text, _ := strings.Cut(word[1:], ":")
			n, _ := strconv.Atoi(size)
			b = append(append(b, text...), make([]byte, n-len(text))...)
			continue
		}
		part, err := hex.DecodeString(word)
		if err != nil {
			panic(err)
		}
		b = append(b, part...)
	}
	return b
}

type layoutCase struct {
	version Version
	packet  Packet
	bytes   string
}

func v7(revision, patch uint32) Version { return Version{7, 0, revision, patch} }

var (
	spot     = geo.Point{X: 0x102, Y: 0x304, Z: -2}
	loopback = netip.MustParseAddr("127.0.0.1")
	orc      = Mobile{Serial: 9, Body: 0x11, Hue: 0x22, At: spot, Facing: 3, Running: true, Flags: MobileWar, Notoriety: Enemy}
	dressed  = ShowMobile{orc, []Worn{{0x40000001, 0xE75, 0, LayerBackpack}, {0x40000002, 0x203B, 0x44E, LayerHair}}}
	coins    = GroundItem{Serial: 0x40000001, Graphic: 0xEED, Hue: 5, Amount: 7, At: spot, Light: 3, Flags: ItemMovable}
	packed   = ContainedItem{Serial: 0x40000001, Container: 0x40000002, Graphic: 0xEED, Hue: 5, Amount: 7, X: 8, Y: 9, Grid: 1}
	voice    = Voice{Serial: 9, Body: 0x190, Type: SpeechYell, Hue: 0x34, Font: 3, Name: "Ann"}
	spark    = Effect{Kind: EffectAtPoint, Source: 1, Target: 2, Graphic: 0x3728, From: spot, Speed: 10, Duration: 11, Explodes: true, Hue: 4, Blend: 5}
)

const (
	orcBytes    = "00000009 0011 0102 0304 FE 83 0022 40 05 "
	coinBytes   = "F3 0001 00 40000001 0EED 00 0007 0007 0102 0304 FE 03 0005 20 "
	packedBytes = "40000001 0EED 00 0007 0008 0009 01 40000002 0005"
	voiceBytes  = " 00000009 0190 09 0034 0003 "
	sparkBytes  = " 02 00000001 00000002 3728 0102 0304 FE z5 0A 0B 0000 00 01 00000004 00000005 "
)

func withParticles(e Effect) Effect {
	e.Particles = Particles{1, 2, 3, 4, 5}
	return e
}

var serverLayouts = []layoutCase{
	{Latest, Arrow{true, 0x102, 0x304, 9}, "BA 01 0102 0304 00000009"},
	{v7(8, 0), Arrow{On: true, X: 0x102, Y: 0x304}, "BA 01 0102 0304"},
	{Latest, Landmarks{1, []Landmark{{LandmarkGate, geo.Point{X: 0x102, Y: 0x304}, "Hi"}}}, "BF 0012 0090 01 0001 02 0102 0304 04 00480069"},
	{Latest, SpellList{[]ListedSpell{{5, 1, 4, "Z", "In", true, []ListedReagent{{0xF8C, 2, "a"}}}}}, "BF 001B 0094 01 05 01 0004 01 02 005A 04 0049006E 01 0F8C 0002 02 0061"},
	{Latest, OwnCorpses{[]Tracked{{9, geo.Place{Point: geo.Point{X: 0x102, Y: 0x304}, Facet: 1}}}}, "BF 000F 0091 01 00000009 0102 0304 01"},
	{Latest, LoginRefused{LoginWrongPassword}, "82 03"},
	{Latest, ShardList{[]Shard{{1, "Moon", 2, loopback}}}, "A8 002E 5D 0001 0001 s32:Moon 02 00 0100007F"},
	{Latest, Relay{netip.AddrPortFrom(loopback, 2593), 0xABCD}, "8C 7F000001 0A21 0000ABCD"},
	{Latest, VersionRequest{}, "BD 0003"},
	{Oldest, Features{0xFF92DB}, "B9 00FF92DB"},
	{v7(12, 9), CharacterList{[]string{"Ann"}, []City{{Index: 1, Town: "Yew", Building: "Inn"}}, 0x28},
		"A9 0084 01 s30:Ann z30 01 01 s31:Yew s31:Inn 00000028"},
	{v7(13, 0), CharacterList{[]string{"Ann"}, []City{{1, "Yew", "Inn", spot, 2, 7}}, 0x28},
		"A9 00A0 01 s30:Ann z30 01 01 s32:Yew s32:Inn 00000102 00000304 FFFFFFFE 00000002 00000007 z4 00000028 FFFF"},
	{Latest, CharacterListUpdate{[]string{"Ann", ""}}, "86 007C 02 s30:Ann z90"},
	{Latest, DeleteRefused{DeleteBeingPlayed}, "85 02"},
	{Latest, Notice{NoticeIdle}, "53 07"},
	{Latest, Logout{true}, "D1 01"},
	{Latest, EnterWorld{9, 0x190, spot, 3, 7168, 4096}, "1B 00000009 z4 0190 0102 0304 FFFE 03 00 FFFFFFFF z4 1C00 1000 z6"},
	{Latest, LoginComplete{}, "55"},
	{Latest, SetFacet{2}, "BF 0006 0008 02"},
	{Latest, ViewRange{18}, "C8 12"},
	{Latest, Season{3, true}, "BC 03 01"},
	{Latest, Light{30}, "4F 1E"},
	{Latest, PersonalLight{9, 4}, "4E 00000009 04"},
	{Latest, Weather{2, 70, 5}, "65 02 46 05"},
	{Latest, Music{StopMusic}, "6D 1FFF"},
	{Latest, Sound{0x1FE, spot}, "54 01 01FE 0000 0102 0304 FFFE"},
	{Latest, spark, "C0" + sparkBytes},
	{Latest, withParticles(spark), "C7" + sparkBytes + "0001 0002 0003 00000004 05 0000"},
	{Latest, Remove{9}, "1D 00000009"},
	{Latest, StepAccepted{7, Innocent}, "22 07 01"},
	{Latest, StepRejected{7, spot, 3}, "21 07 0102 0304 03 FE"},
	{Latest, PlacePlayer{9, 0x190, 0x22, MobileHidden, spot, 3}, "20 00000009 0190 00 0022 80 0102 0304 0000 03 FE"},
	{Latest, Pathfind{spot}, "38 0102 0304 FFFE"},
	{Latest, MoveMobile{orc}, "77" + orcBytes},
	{v7(33, 0), dressed, "78 0027" + orcBytes + "40000001 0E75 15 40000002 A03B 0B 044E z4"},
	{v7(33, 1), dressed, "78 0029" + orcBytes + "40000001 0E75 15 0000 40000002 203B 0B 044E z4"},
	{Version{67, 0, 33, 0}, dressed, "78 0029" + orcBytes + "40000001 0E75 15 0000 40000002 203B 0B 044E z4"},
	{Latest, BarColour{9, 1, 2}, "17 000C 00000009 0001 0001 02"},
	{Latest, Animation{9, 32, 5, 1, true, false, 2}, "6E 00000009 0020 0005 0001 01 00 02"},
	{Latest, Paperdoll{9, "Ann", false, true}, "88 00000009 s60:Ann 02"},
	{Latest, WarMode{true}, "72 01 003200"},
	{Latest, DeathScreen{}, "2C 02"},
	{v7(8, 2), coins, coinBytes},
	{v7(9, 0), coins, coinBytes + "0000"},
	{Oldest, GroundItem{Multi: true}, "F3 0001 02 z20"},
	{Latest, WornItem{dressed.Equipment[1], 9}, "2E 40000002 203B 00 0B 00000009 044E"},
	{v7(8, 2), OpenContainer{0x40000002, 0x3C}, "24 40000002 003C"},
	{v7(9, 0), OpenContainer{0x40000002, 0x3C}, "24 40000002 003C 007D"},
	{v7(9, 0), OpenContainer{9, ShopGump}, "24 00000009 0030 0000"},
	{Latest, packed, "25" + packedBytes},
	{Latest, ContainerContents{[]ContainedItem{packed}}, "3C 0019 0001" + packedBytes},
	{Latest, LiftRefused{LiftSilent}, "27 05"},
	{Latest, DropAccepted{}, "29"},
	{Latest, Message{voice, "ENU", "é😀", false}, "AE 0038" + voiceBytes + "s4:ENU s30:Ann 00E9 D83DDE00 0000"},
	{Latest, Message{voice, "", "é", true}, "1C 002E" + voiceBytes + "s30:Ann E9 00"},
	{Latest, Cliloc{Voice: voice, Number: 7, Args: "a\tb"}, "C1 0038" + voiceBytes + "00000007 s30:Ann 6100 0900 6200 0000"},
	{Latest, Cliloc{voice, 7, "a", "x", true, false}, "CC 0037" + voiceBytes + "00000007 01 s30:Ann 7800 0061 0000"},
	{Latest, Prompt{1, 2, false}, "C2 0015 00000001 00000002 z10"},
	{Latest, Prompt{1, 2, true}, "9A 0010 00000001 00000002 z5"},
	{Latest, TargetCursor{true, 7, TargetHelpful}, "6C 01 00000007 02 z12"},
	{Latest, Status{Serial: 9, Name: "Ann", Hits: Gauge{40, 100}}, "11 002B 00000009 s30:Ann 0028 0064 00 00"},
	{Latest, Status{9, "Ann", Gauge{1, 2}, false, true, true, 3, 4, 5, Gauge{6, 7}, Gauge{8, 9}, 10, 11, 12, 13, Elf, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24},
		"11 005B 00000009 s30:Ann 0001 0002 00 05 01 0003 0004 0005 0006 0007 0008 0009 0000000A 000B 000C 000D 02 000E 0F 10 0011 0012 0013 0014 0015 0016 0017 00000018"},
	{Latest, Vital{9, Hits, Gauge{1, 2}}, "A1 00000009 0002 0001"},
	{Latest, Vital{9, Mana, Gauge{1, 2}}, "A2 00000009 0002 0001"},
	{Latest, Vital{9, Stamina, Gauge{1, 2}}, "A3 00000009 0002 0001"},
	{Latest, Vitals{9, Gauge{1, 2}, Gauge{3, 4}, Gauge{5, 6}}, "2D 00000009 0002 0001 0004 0003 0006 0005"},
	{Latest, SkillList{[]Skill{{0, 5, 4, 1000, Locked}}, false}, "3A 000F 02 0001 0005 0004 02 03E8 0000"},
	{Latest, SkillList{[]Skill{{0, 5, 4, 1000, Locked}}, true}, "3A 000D DF 0000 0005 0004 02 03E8"},
	{Latest, StatLocks{9, Locked, LockDown, Locked}, "BF 000C 0019 02 00000009 00 26"},
	{Latest, TooltipRevision{9, 7}, "DC 00000009 00000007"},
	{Latest, Tooltip{9, 7, []TooltipLine{{5, "ab"}}}, "D6 001D 0001 00000009 0000 00000007 00000005 0004 6100 6200 z4"},
	{Latest, ContextMenu{9, []ContextEntry{{3006123, 1, EntryDisabled}}}, "BF 0014 0014 0002 00000009 01 002DDEAB 0001 0001"},
	{Latest, Menu{9, 7, "Q", []MenuEntry{{1, 2, "ab"}}}, "7C 0013 00000009 0007 01 51 01 0001 0002 02 6162"},
	{Latest, Gump{1, 2, -3, 4, "{}", []string{"a"}, true}, "B0 001D 00000001 00000002 FFFFFFFD 00000004 0002 7B7D 0001 0001 0061"},
	{Latest, CloseGump{2, 3}, "BF 000D 0004 00000002 00000003"},
}

func newcomer(change func(*CreateCharacter)) CreateCharacter {
	c := CreateCharacter{"Ann", 2, 3, 4, true, Elf, 60, 10, 11, [4]StartingSkill{{1, 50}, {2, 30}, {3, 20}, {4, 1}}, 5, 6, 7, 8, 9, 10, 11}
	change(&c)
	return c
}

const (
	createHead = " EDEDEDED FFFFFFFF 00 s30:Ann z14 04 z15 05 3C0A0B 0132 021E 0314 "
	createTail = " 0005 0006 0007 0008 0009 0003 00000002 z4 000A 000B"
)

var clientLayouts = []layoutCase{
	{Latest, Seed{9, v7(102, 3)}, "EF 00000009 00000007 z4 00000066 00000003"},
	{Latest, AccountLogin{"ann", "pw"}, "80 s30:ann s30:pw 00"},
	{Latest, SelectShard{1}, "A0 0001"},
	{Latest, GameLogin{7, "ann", "pw"}, "91 00000007 s30:ann s30:pw"},
	{Latest, VersionReply{"7.0"}, "BD 0007 s4:7.0"},
	{Latest, ClientType{3}, "E1 0009 0001 00000003"},
	{Latest, Ping{4}, "73 04"},
	{Latest, PlayCharacter{"Ann", 2}, "5D EDEDEDED s30:Ann z30 00000002 z4"},
	{v7(15, 1), newcomer(func(c *CreateCharacter) { c.Skills[3] = StartingSkill{} }), "00" + createHead + createTail},
	{v7(16, 0), newcomer(func(*CreateCharacter) {}), "F8" + createHead + "0401" + createTail},
	{Version{67, 0, 60, 0}, newcomer(func(c *CreateCharacter) { c.City, c.TrouserHue = 0, 0 }),
		"8D 0092 EDEDEDED 00000002 s30:Ann z30 04 00 01 02 3C0A0B 0005 z8 0132 021E 0314 0401 z26 0007 0006 z6 000A z8 0009 0008"},
	{Latest, DeleteCharacter{2}, "83 z30 00000002 z4"},
	{Latest, Step{3, true, 7}, "02 83 07 z4"},
	{Latest, Resync{}, "22 0000"},
	{Latest, Speech{SpeechYell, 0x34, 3, "", nil, "hi", true}, "03 000B 09 0034 0003 s3:hi"},
	{Latest, Speech{SpeechYell, 0x34, 3, "DEU", nil, "é", false}, "AD 0010 09 0034 0003 s4:DEU 00E9 0000"},
	{Latest, Speech{0, 0x34, 3, "ENU", []uint16{2}, "é", false}, "AD 0012 C0 0034 0003 s4:ENU 001002 C3A9 00"},
	{Latest, Speech{0, 0x34, 3, "ENU", []uint16{1, 2}, "", false}, "AD 0012 C0 0034 0003 s4:ENU 0020010020 00"},
	{Latest, Speech{0, 0x34, 3, "ENU", []uint16{0xABC, 0xDEF, 0x123}, "", false}, "AD 0013 C0 0034 0003 s4:ENU 003ABCDEF123 00"},
	{Latest, PromptReply{Prompt{1, 2, false}, false, "ENU", "a"}, "C2 0017 00000001 00000002 00000001 s4:ENU 6100 0000"},
	{Latest, PromptReply{Prompt{1, 2, true}, true, "", "a"}, "9A 0011 00000001 00000002 z4 6100"},
	{Latest, Click{9}, "09 00000009"},
	{Latest, Use{9, true}, "06 80000009"},
	{Latest, TextCommand{CommandOpenDoor, ""}, "12 0005 58 00"},
	{Latest, CastSpell{0, 5}, "BF 0009 001C 0002 0005"},
	{Latest, Query{QuerySkills, 9}, "34 EDEDEDED 05 00000009"},
	{Latest, SetSkillLock{3, Locked}, "3A 0006 0003 02"},
	{Latest, SetStatLock{1, Locked}, "BF 0007 001A 01 02"},
	{Latest, TooltipRequest{[]uint32{9, 0, 8}}, "D6 000F 00000009 z4 00000008"},
	{Latest, Lift{0x40000001, 7}, "07 40000001 0007"},
	{Latest, Drop{0x40000001, spot, 1, Ground}, "08 40000001 0102 0304 FE 01 FFFFFFFF"},
	{Latest, Equip{0x40000001, 5, 9}, "13 40000001 05 00000009"},
	{Latest, TargetReply{TargetCursor{true, 7, TargetHarmful}, 9, spot, 5}, "6C 01 00000007 01 00000009 0102 0304 FFFE 0005"},
	{Latest, ArrowClick{true}, "BF 0006 0007 01"},
	{Latest, ContextMenuRequest{9}, "BF 0009 0013 00000009"},
	{Latest, ContextMenuChoice{9, 2}, "BF 000B 0015 00000009 0002"},
	{Latest, MenuChoice{9, 7, 1, 2, 3}, "7D 00000009 0007 0001 0002 0003"},
	{Latest, GumpReply{1, 2, 3, []uint32{4}, []GumpEntry{{5, "a"}}}, "B1 0021 00000001 00000002 00000003 00000001 00000004 00000001 0005 0001 0061"},
	{Latest, GumpReply{Serial: 1, TypeID: 0x1CD, Button: 3}, "B1 000F 00000001 000001CD 00000003"},
}

var comparing = cmpopts.EquateComparable(netip.Addr{}, netip.AddrPort{})

func checkLayouts[P Packet](t *testing.T, cases []layoutCase, decode func([]byte, Version) (P, error)) {
	for _, c := range cases {
		t.Run(fmt.Sprintf("%T at %v", c.packet, c.version), func(t *testing.T) {
			want := spell(c.bytes)
			if got := c.packet.Append([]byte{0xAA}, c.version)[1:]; !bytes.Equal(got, want) {
				t.Errorf("encoded\n% X, want\n% X", got, want)
			}
			got, err := decode(want, c.version)
			if diff := cmp.Diff(c.packet, Packet(got), comparing); err != nil || diff != "" {
				t.Errorf("decoded with error %v (-want +got):\n%s", err, diff)
			}
		})
	}
}

func TestServerPacketsHaveTheDocumentedBytes(t *testing.T) {
	checkLayouts(t, serverLayouts, DecodeServer)
}
func TestClientPacketsHaveTheDocumentedBytes(t *testing.T) {
	checkLayouts(t, clientLayouts, DecodeClient)
}

func TestEncodingDoesNotAllocate(t *testing.T) {
	buf := make([]byte, 0, 1024)
	for _, c := range serverLayouts {
		if n := testing.AllocsPerRun(5, func() { c.packet.Append(buf, c.version) }); n > 0 {
			t.Errorf("%T allocates %v times", c.packet, n)
		}
	}
}

func TestOtherFormsThatClientsSendAreUnderstood(t *testing.T) {
	for text, want := range map[string]ClientPacket{
		"BF 0009 0010 00000009":                          TooltipRequest{[]uint32{9}},
		"C2 0015 00000001 00000002 00000001 s4:ENU 6100": PromptReply{Prompt{1, 2, false}, false, "ENU", "a"},
		"AD 0011 C0 0034 0003 s4:ENU 001002 FF 61":       Speech{0, 0x34, 3, "ENU", []uint16{2}, "\uFFFDa", false},
		"BF 0005 0113": Unknown{spell("BF 0005 0113")},
		"D9 z267":      Unknown{spell("D9 z267")},
	} {
		got, err := DecodeClient(spell(text), Latest)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: error %v (-want +got):\n%s", text, err, diff)
		}
	}
}

func BenchmarkEncodeGump(b *testing.B) {
	gump, buf := Gump{Layout: strings.Repeat("{ text 10 20 30 0 }", 50), Lines: []string{"Britain"}}, []byte{}
	for b.Loop() {
		buf = gump.Append(buf[:0], Latest)
	}
}

func BenchmarkEncodeMove(b *testing.B) {
	buf := make([]byte, 0, 64)
	for b.Loop() {
		buf = MoveMobile{orc}.Append(buf[:0], Latest)
	}
}
