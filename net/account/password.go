package account

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/crypto/argon2"
)

const (
	saltBytes, keyBytes = 16, 32
	// fieldBytes is the room that a login packet has for a name or a password, a byte to a character.
	fieldBytes = 30
	// The most work that a stored hash may ask for.
	memoryKiBMax, passesMax = 1 << 20, 64

	costFormat = "$argon2id$v=19$m=%d,t=%d,p=1$"
)

var errDamagedHash = errors.New("the stored password is damaged: set a new one with moonstone account password")

// Cost is the work that argon2id puts into one password.
type Cost struct{ MemoryKiB, Passes uint32 }

// hash gives the usual PHC string, which holds the cost and the salt.
func (c Cost) hash(password string) string {
	salt := make([]byte, saltBytes)
	rand.Read(salt)
	return c.hashWith(salt, password)
}

func (c Cost) hashWith(salt []byte, password string) string {
	key := argon2.IDKey([]byte(password), salt, c.Passes, c.MemoryKiB, 1, keyBytes)
	return c.prefix() + base64.RawStdEncoding.EncodeToString(salt) + "$" + base64.RawStdEncoding.EncodeToString(key)
}

func (c Cost) prefix() string { return fmt.Sprintf(costFormat, c.MemoryKiB, c.Passes) }

func parseHash(hash string) (cost Cost, salt []byte, err error) {
	var rest string
	if _, err := fmt.Sscanf(hash, costFormat+"%s", &cost.MemoryKiB, &cost.Passes, &rest); err != nil {
		return cost, nil, errDamagedHash
	}
	saltText, _, _ := strings.Cut(rest, "$")
	salt, err = base64.RawStdEncoding.DecodeString(saltText)
	if err != nil || cost.MemoryKiB > memoryKiBMax || cost.Passes < 1 || cost.Passes > passesMax {
		return cost, nil, errDamagedHash
	}
	return cost, salt, nil
}

// matches checks a password at the cost that its hash was made with.
func matches(hash, password string) (bool, error) {
	cost, salt, err := parseHash(hash)
	return err == nil && subtle.ConstantTimeCompare([]byte(cost.hashWith(salt, password)), []byte(hash)) == 1, err
}

// RandomPassword makes a password of 80 bits that is short enough for any client's login screen.
func RandomPassword() string { return strings.ToLower(rand.Text()[:16]) }

// checkField refuses a name or a password that no client could send.
func checkField(what, text string) error {
	switch length := utf8.RuneCountInString(text); {
	case length == 0:
		return fmt.Errorf("the %s is empty", what)
	case length > fieldBytes:
		return fmt.Errorf("the %s has %d characters, and a UO client sends at most %d", what, length, fieldBytes)
	case strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxLatin1 || !unicode.IsPrint(r) }):
		return fmt.Errorf("the %s has a character that a UO client cannot send: keep to Western letters, digits and punctuation", what)
	}
	return nil
}

// checkIntact refuses what looks like the work of a client that sends "?" for each character that it
// lacks: such a name is that of many players, and such a password is known to all.
func checkIntact(name, password string) error {
	if strings.Contains(name, "?") || 2*strings.Count(password, "?") > utf8.RuneCountInString(password) {
		return errors.New(`the name has a "?", or the password is mostly of them: the client sends that for any letter that is not Western`)
	}
	return nil
}
