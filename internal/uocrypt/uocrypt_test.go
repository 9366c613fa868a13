package uocrypt

import (
	"bufio"
	"bytes"
	"crypto/cipher"
	"encoding/binary"
	"encoding/hex"
	"io"
	"slices"
	"testing"
	"testing/iotest"

	"moonstone/net/uo"
)

// What crossed the network when ClassicUO (commit 6854924), with encryption on, logged in to a shard as
// ann with the password sesame, and made a character. It announced 7.0.15.1 once, and then 7.0.102.3.
const (
	loginOf15 = "ef0100007f00000007000000000000000f0000000155749bebbda1afa82b6a4ada12f684bd21ef087b42de10f7843d614f585356a7f0c644002cdb92" +
		"b6246d495b52565455d515f585bda1afa82b6a4ada120924bd21"
	loginOf102 = "ef0100007f0000000700000000000000660000000355749beb3de10f78c39eb0276c495bd2963465cd99b326ec893b624ed81376b7f84286611c43de" +
		"1077445d5157545555d515f5853de10f78c39eb0276cb6fbd296"
	gameFromClient = "2ff1252213ce8bb7434e34639d01568c7d6e2652a7ba07eb38418558107b8696aa5e68c5279e776ed8668f1e083c3013428f3be4603ec202e733d6c7" +
		"22e10303569c0a0df7ba6cd081883bd9d0535264589b008f4d4d848996567dcb2761413ad7151af7f5015d25c751ca353396f098509cba4b0d3d9d91" +
		"209f557deb84230e6f96ab4a4dfc92bde8152d15dd3928d48db5c112a2bde122840fa4f4108a9d9a05cf943676c2f8a8f78add4bb8671c062357fa3b" +
		"6fc05df334ffa6df1547fa29e429f0a3617f7298d16db25a135dd54afe0e11def0b6c856631fddb41e80647ae2266e44d9d7b32d733a0cc6115a4bb8" +
		"8d93db6cf86f047c091a68ead268689548a53596604e9a601288beb2772672dfbd83ecaf67811823bb61a4197dab427dc0c802aecf077509ff477c5f" +
		"e600a46193a395a33a09c13909b759ff17960d878cc4fc0d8ca6d7936e7d282e21ab2c3d8004ddbdd6d165975b1819010d6ae8fd39b32fc5ccec9c8b" +
		"4b57b7b7c6840664f1b5e41e5a3d4860d9fbce26e44cfcaad0d41e6c8038ef9abcedfe664829f547b69424ea1008bb1d20e45586c1ac2d709d72d4fb" +
		"951bc9ffb1e82019c59153c9ba4fe75b17eef77a8f4eb5b19d3e1097be4393e04ed14c4aed783263eeeb7a87ae523d71e383d6a9dd56046933001e25" +
		"717ba9d8fc8326258e76cfbcafe8ee8a1a4b1cf75a97f5d558a8b359fc444406f0edccb5bbdaf9f5e3a667778317deed3768ce68e4221e48b6d77df1" +
		"864835e5c9958075ceb69bb65682fc54c8f155512b2071d26b827b0f54af5b4ac150133281f040cd81250124d786268b4ffed4cb2a7b0da1be40e2c8"
	gameFromServer = "05fdca2a964fce58dbf4690d72286c9eb6f264ef36ceacb8bff4690d72286c9eb6f264ef36ceacb8bff4690d72286c9eb6f264ef36ceacb8bff4690d" +
		"72286c9eb6f264ef36ceacb8bff4690d72286c9eb6f264ef36ceacb8bff4690d72286c9eb6f264ef36ceacb8bff4690d72286c9eb6f3969d2ad27198" +
		"4ef4690d72286c8926cebf6cd509bbb7f32a290d72286c9c38a25628366eacc9cf3de90f0ec7e78836ba67b3c0cf596ccd6d"
)

func unhex(t *testing.T, text string) []byte {
	b, err := hex.DecodeString(text)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// packetsIn reads whole packets until the bytes run out.
func packetsIn[P uo.Packet](t *testing.T, stream io.Reader, decode func([]byte, uo.Version) (P, error)) (packets []P) {
	for in := bufio.NewReader(stream); ; {
		frame, err := uo.ReadFrame(in, nil, uo.Latest, uo.MaxLength)
		if err != nil {
			return packets
		}
		packet, err := decode(frame, uo.Latest)
		if err != nil {
			t.Fatal(err)
		}
		packets = append(packets, packet)
	}
}

func TestClassicUOsLoginsAreRead(t *testing.T) {
	for _, captured := range []string{loginOf15, loginOf102} {
		sent, length := unhex(t, captured), uo.Length(uo.SeedID, uo.Latest)
		seed := packetsIn(t, bytes.NewReader(sent[:length]), uo.DecodeClient)[0].(uo.Seed)
		got := packetsIn(t, cipher.StreamReader{S: Login(seed.Seed, seed.Version), R: bytes.NewReader(sent[length:])}, uo.DecodeClient)
		if want := []uo.ClientPacket{uo.AccountLogin{Account: "ann", Password: "sesame"}, uo.SelectShard{}}; !slices.Equal(got, want) {
			t.Errorf("%v sent %+v", seed.Version, got)
		}
	}
}

func TestClassicUOsGameConnectionIsReadHoweverItIsCut(t *testing.T) {
	sent := unhex(t, gameFromClient)
	key := binary.BigEndian.Uint32(sent)
	for _, cut := range []func(io.Reader) io.Reader{iotest.OneByteReader, iotest.DataErrReader} {
		fromClient, fromServer := Game(key)
		asked := packetsIn(t, cipher.StreamReader{S: fromClient, R: cut(bytes.NewReader(sent[4:]))}, uo.DecodeClient)
		if asked[0] != (uo.GameLogin{Key: key, Account: "ann", Password: "sesame"}) || asked[1].(uo.CreateCharacter).Name != "Ann" {
			t.Errorf("it began with %+v", asked[:2])
		}
		// The rest runs through two renewals of the table.
		unknown := func(p uo.ClientPacket) bool { _, is := p.(uo.Unknown); return is }
		if len(asked) != 50 || slices.ContainsFunc(asked, unknown) {
			t.Errorf("%d packets: %+v", len(asked), asked)
		}
		told := packetsIn(t, uo.NewDecompressor(cipher.StreamReader{S: fromServer, R: cut(bytes.NewReader(unhex(t, gameFromServer)))}), uo.DecodeServer)
		if len(told) < 2 || told[1].(uo.CharacterList).Cities[0].Town == "" {
			t.Errorf("it was told %+v", told)
		}
	}
}

func BenchmarkGameKeys(b *testing.B) {
	for b.Loop() {
		Game(1)
	}
}

func BenchmarkFromServer(b *testing.B) {
	_, stream := Game(1)
	batch := make([]byte, 1400)
	b.SetBytes(int64(len(batch)))
	for b.Loop() {
		stream.XORKeyStream(batch, batch)
	}
}
