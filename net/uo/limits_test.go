package uo

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"moonstone/engine/geo"
)

// carried is what a client makes of a packet. Decoding fails unless the length field is right.
func carried[P ServerPacket](t *testing.T, p P) P {
	t.Helper()
	got, err := DecodeServer(p.Append(nil, Latest), Latest)
	if err != nil {
		t.Fatalf("%T: %v", p, err)
	}
	return got.(P)
}

func TestLongTextIsCutBetweenCharacters(t *testing.T) {
	long := strings.Repeat("😀", 40_000)
	for _, text := range []string{long, "a" + long} {
		for name, got := range map[string]string{
			"message": carried(t, Message{Text: text}).Text,
			"cliloc":  carried(t, Cliloc{Args: text}).Args,
			"affixed": carried(t, Cliloc{Args: text, Affix: "x"}).Args,
			"tooltip": carried(t, Tooltip{Lines: []TooltipLine{{1, text}}}).Lines[0].Args,
		} {
			if len(got) < 1000 || !strings.HasPrefix(text, got) {
				t.Errorf("%s: got %d bytes, ending %q", name, len(got), got[max(0, len(got)-8):])
			}
		}
	}
	if got := carried(t, Tooltip{Lines: []TooltipLine{{0, "x"}, {1, strings.Repeat("a", 600)}}}); len(got.Lines[0].Args) != 504 {
		t.Errorf("a tooltip argument has %d characters, want 504", len(got.Lines[0].Args))
	}
	if got := carried(t, Status{Name: "Zoë\x00世" + strings.Repeat("a", 40)}).Name; got != "Zoë ?"+strings.Repeat("a", 25) {
		t.Errorf("name is %q", got)
	}
}

func TestLongListsLoseTheirLastEntries(t *testing.T) {
	long := strings.Repeat("a", 70_000)
	carried(t, Cliloc{Affix: long, Args: long})
	for name, c := range map[string]struct{ got, least int }{
		"contents":  {len(carried(t, ContainerContents{slices.Repeat([]ContainedItem{packed}, 5000)}).Items), 3270},
		"equipment": {len(carried(t, ShowMobile{orc, slices.Repeat(dressed.Equipment, 5000)}).Equipment), 7270},
		"context":   {len(carried(t, ContextMenu{Entries: make([]ContextEntry, 300)}).Entries), 255},
		"menu":      {len(carried(t, Menu{Title: long, Entries: slices.Repeat([]MenuEntry{{Text: long}}, 300)}).Entries), 250},
		"tooltip":   {len(carried(t, Tooltip{Lines: slices.Repeat([]TooltipLine{{1, long}}, 100)}).Lines), 64},
	} {
		if c.got < c.least {
			t.Errorf("%s: %d entries, want at least %d", name, c.got, c.least)
		}
	}
}

func TestNumbersSaturate(t *testing.T) {
	got := carried(t, GroundItem{Amount: 70_000, At: geo.Point{X: -1, Y: 5, Z: 200}})
	if want := (GroundItem{Amount: 65535, At: geo.Point{Y: 5, Z: 127}}); got != want {
		t.Errorf("got %+v", got)
	}
}

func TestCompressedGumpHasTwoZlibBlocks(t *testing.T) {
	for _, c := range []struct {
		lines       []string
		count, text string
	}{{[]string{"a", "é"}, "00000002", "0001 0061 0001 00E9"}, {nil, "z4", ""}} {
		gump := Gump{Serial: 1, TypeID: 2, X: 3, Y: 4, Layout: "{}", Lines: c.lines}
		r := bytes.NewBuffer(gump.Append(nil, Latest))
		block := func() []byte {
			size, plainSize := binary.BigEndian.Uint32(r.Next(4)), binary.BigEndian.Uint32(r.Next(4))
			z, err := zlib.NewReader(bytes.NewReader(r.Next(int(size) - 4)))
			if err != nil {
				t.Fatal(err)
			}
			plain, err := io.ReadAll(z)
			if err != nil || len(plain) != int(plainSize) {
				t.Fatalf("%d bytes of %d: %v", len(plain), plainSize, err)
			}
			return plain
		}
		got := [][]byte{r.Next(1), r.Next(18)[2:], block(), r.Next(4), block(), r.Bytes()}
		want := spell("DD 00000001 00000002 00000003 00000004 7B7D00 " + c.count + " " + c.text)
		if diff := cmp.Diff(want, slices.Concat(got...)) + cmp.Diff(gump, carried(t, gump)); diff != "" {
			t.Error(diff)
		}
	}
}

func TestGumpTooLargeToCompressKeepsWholeCommands(t *testing.T) {
	noise := make([]byte, 80_000)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	const command = "{ page 1 }"
	got := carried(t, Gump{Layout: strings.Repeat(command, 10_000), Lines: []string{hex.EncodeToString(noise[:30_000]), hex.EncodeToString(noise[30_000:])}})
	if !got.Plain || len(got.Layout) < 65_000 || len(got.Layout)%len(command) != 0 {
		t.Errorf("plain %v, with a layout of %d bytes", got.Plain, len(got.Layout))
	}
}

func TestMalformedBodiesAreErrors(t *testing.T) {
	for _, text := range []string{
		"", "02 00", "73 00 00", "BF 0003", "BF 0007 0013 0000", "D6 0005 0000",
		"AD 000E C0 0000 0000 s4:ENU FFF0", "B1 0013 z12 FFFFFFFF", "B1 001B z16 00000001 0001 FFFF",
	} {
		if p, err := DecodeClient(spell(text), Latest); !errors.Is(err, ErrMalformed) {
			t.Errorf("%s: got %v, %v", text, p, err)
		}
	}
}

func TestVersionsAreParsedAndJudged(t *testing.T) {
	for text, want := range map[string]error{
		"7.0.0.0": nil, "7.0.102.3 (Patch 1)": nil, "67.0.0.0": nil, "7.1.0": nil,
		"6.0.14.3": ErrTooOld, "5.0.9a": ErrTooOld, "66.55.53.0": ErrKingdomReborn,
	} {
		if v, err := ParseVersion(text); err != nil || !errors.Is(v.Check(), want) {
			t.Errorf("%q is %v (%v), judged %v", text, v, err, v.Check())
		}
	}
	if _, err := ParseVersion("seven"); err == nil {
		t.Error("a word is taken for a version")
	}
}

func TestSequenceWrapsToOne(t *testing.T) {
	if a, b := NextSequence(254), NextSequence(255); a != 255 || b != 1 {
		t.Errorf("got %d and %d", a, b)
	}
}

// fuzzDecoder checks that whatever decodes can be encoded as a frame that decodes.
func fuzzDecoder[P Packet](f *testing.F, seeds []layoutCase, decode func([]byte, Version) (P, error)) {
	for _, c := range seeds {
		f.Add(c.packet.Append(nil, c.version), uint8(c.version.Revision))
	}
	f.Add(Gump{Layout: "{ page 0 }", Lines: []string{"a"}}.Append(nil, Latest), uint8(0))
	f.Fuzz(func(t *testing.T, frame []byte, revision uint8) {
		v := v7(uint32(revision), 1)
		if len(frame) >= 3 && Length(frame[0], v) == Variable {
			frame = slices.Clone(frame)
			binary.BigEndian.PutUint16(frame[1:], uint16(len(frame)))
		}
		if p, err := decode(frame, v); err == nil {
			if _, err := decode(p.Append(nil, v), v); err != nil {
				t.Fatalf("%#v: %v", p, err)
			}
		}
	})
}

func FuzzDecodeClient(f *testing.F) { fuzzDecoder(f, clientLayouts, DecodeClient) }
func FuzzDecodeServer(f *testing.F) { fuzzDecoder(f, serverLayouts, DecodeServer) }

func FuzzParseVersion(f *testing.F) {
	f.Add("7.0.102.3")
	f.Fuzz(func(t *testing.T, text string) {
		v, _ := ParseVersion(text)
		if again, err := ParseVersion(v.String()); err != nil || again != v {
			t.Fatalf("%v became %v, %v", v, again, err)
		}
	})
}
