package account

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"moonstone/net/server"
)

// readersMax is how many reads run at once, each on a connection of its own. More wait.
const readersMax = 2

// migrations[n] brings the tables from version n to the next.
var migrations = []string{`
	CREATE TABLE accounts (
		id         INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused, since characters refer to it
		key        TEXT NOT NULL UNIQUE,              -- the name in lower case
		name       TEXT NOT NULL,
		password   TEXT NOT NULL,
		role       INTEGER NOT NULL,
		created    INTEGER NOT NULL,                  -- times are Unix seconds
		home       TEXT NOT NULL DEFAULT '',          -- where the latest good login came from
		ban_reason TEXT NOT NULL DEFAULT '',
		ban_until  INTEGER NOT NULL DEFAULT 0         -- 0 for no end
	) STRICT;
	CREATE INDEX accounts_notable ON accounts (id) WHERE role > 0 OR ban_reason != '';
	CREATE TRIGGER accounts_inserted AFTER INSERT ON accounts WHEN new.role > 0
		BEGIN UPDATE accounts_state SET revision = revision + 1; END;
	CREATE TRIGGER accounts_updated AFTER UPDATE OF role, ban_reason, ban_until ON accounts
		BEGIN UPDATE accounts_state SET revision = revision + 1; END;`, `
	ALTER TABLE accounts ADD COLUMN revocations INTEGER NOT NULL DEFAULT 0; -- how often its sign-ins have been ended
	CREATE TRIGGER accounts_revoked AFTER UPDATE OF role, ban_reason, ban_until ON accounts WHEN new.role < old.role OR new.ban_reason != ''
		BEGIN UPDATE accounts SET revocations = revocations + 1 WHERE id = new.id; END;`,
}

// Why the Book refuses a change.
var (
	ErrNoAccount = errors.New("there is no such account")
	ErrNameTaken = errors.New("the name is taken")
)

// Record is an account.
type Record struct {
	server.Account
	// Role is 0 for a plain player. The game gives the other numbers their meaning.
	Role    uint8
	Ban     Ban
	Created time.Time

	hash, home  string
	revocations int64
}

// SamePassword reports whether the password has not been set between two readings of an account.
func (r Record) SamePassword(later Record) bool { return r.hash == later.hash }

// RevokedBy reports whether a ban, a lower role or a new password has come between two readings of
// an account, even if it has been undone.
func (r Record) RevokedBy(later Record) bool {
	return !r.SamePassword(later) || r.revocations != later.revocations
}

// Ban keeps an account out. The zero value is no ban.
type Ban struct {
	Reason string
	// Until is zero for a ban with no end.
	Until time.Time
}

// InForce reports whether the ban holds at a time.
func (b Ban) InForce(now time.Time) bool {
	return b.Reason != "" && (b.Until.IsZero() || now.Before(b.Until))
}

// String is the ban's end and reason, to follow "is" or "are".
func (b Ban) String() string {
	if b.Until.IsZero() {
		return "banned: " + b.Reason
	}
	return fmt.Sprintf("banned until %s: %s", b.Until.UTC().Format("2006-01-02 15:04 UTC"), b.Reason)
}

// Book is the accounts in a SQLite file, which several processes may have open. Names ignore letter
// case and the spaces around them. Its methods wait for the disk and for argon2id, so the tick
// never calls them.
type Book struct {
	db      *sql.DB
	cost    Cost
	readers chan struct{}
	failing atomic.Bool
}

// Open makes the tables or brings them up to date. New passwords are hashed at the given cost.
func Open(ctx context.Context, db *sql.DB, cost Cost) (*Book, error) {
	if err := migrate(ctx, db); err != nil {
		return nil, fmt.Errorf("cannot open the accounts: %w", err)
	}
	return &Book{db: db, cost: cost, readers: make(chan struct{}, readersMax)}, nil
}

func migrate(ctx context.Context, db *sql.DB) error {
	var version int
	readVersion := func(row *sql.Row) error {
		if err := row.Scan(&version); err != nil || version <= len(migrations) {
			return err
		}
		return fmt.Errorf("they were saved by a newer Moonstone (version %d, and this one knows %d): run that one", version, len(migrations))
	}
	const query = `SELECT version FROM accounts_state`
	if readVersion(db.QueryRowContext(ctx, query)) == nil && version == len(migrations) {
		return nil // without writing, which a full disk would refuse
	}
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // it does nothing after a commit
	if _, err := tx.ExecContext(ctx, `
		CREATE TABLE IF NOT EXISTS accounts_state (version INTEGER NOT NULL, revision INTEGER NOT NULL) STRICT;
		INSERT INTO accounts_state SELECT 0, 0 WHERE NOT EXISTS (SELECT 1 FROM accounts_state)`); err != nil {
		return err
	}
	if err := readVersion(tx.QueryRowContext(ctx, query)); err != nil {
		return err
	}
	for _, step := range migrations[version:] {
		if _, err := tx.ExecContext(ctx, step+`UPDATE accounts_state SET version = version + 1`); err != nil {
			return err
		}
	}
	return tx.Commit()
}

func keyOf(name string) string { return strings.ToLower(strings.TrimSpace(name)) }

// Create makes an account.
func (b *Book) Create(ctx context.Context, name, password string, role uint8) (Record, error) {
	name = strings.TrimSpace(name)
	if err := errors.Join(checkField("name", name), checkField("password", password)); err != nil {
		return Record{}, err
	}
	if err := b.change(ctx, name, ErrNameTaken,
		`INSERT INTO accounts (name, password, role, created, key) VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING`,
		name, b.cost.hash(password), role, time.Now().Unix()); err != nil {
		return Record{}, err
	}
	return b.Find(ctx, name)
}

// SetPassword replaces a password.
func (b *Book) SetPassword(ctx context.Context, name, password string) error {
	if err := checkField("password", password); err != nil {
		return err
	}
	return b.change(ctx, name, ErrNoAccount, `UPDATE accounts SET password = ? WHERE key = ?`, b.cost.hash(password))
}

// SetRole changes a role.
func (b *Book) SetRole(ctx context.Context, name string, role uint8) error {
	return b.change(ctx, name, ErrNoAccount, `UPDATE accounts SET role = ? WHERE key = ?`, role)
}

// SetBan replaces an account's ban. The zero Ban lifts it.
func (b *Book) SetBan(ctx context.Context, name string, ban Ban) error {
	var until int64
	if !ban.Until.IsZero() {
		until = ban.Until.Unix()
	}
	return b.change(ctx, name, ErrNoAccount, `UPDATE accounts SET ban_reason = ?, ban_until = ? WHERE key = ?`, ban.Reason, until)
}

// change runs a statement whose last argument is the name's key, and gives ifNone if it changes no row.
func (b *Book) change(ctx context.Context, name string, ifNone error, statement string, args ...any) error {
	result, err := b.db.ExecContext(ctx, statement, append(args, keyOf(name))...)
	if err != nil {
		return fmt.Errorf("cannot save the account %q: %w", name, err)
	}
	if rows, _ := result.RowsAffected(); rows == 0 { // SQLite always knows
		return fmt.Errorf("%w: %q", ifNone, name)
	}
	return nil
}

// noteLogin records where a good login came from and its fresh hash, unless the password has
// changed since the record was read.
func (b *Book) noteLogin(ctx context.Context, r Record, home, hash string) error {
	_, err := b.db.ExecContext(ctx, `UPDATE accounts SET home = ?, password = ? WHERE id = ? AND password = ?`, home, hash, r.ID, r.hash)
	return err
}

// Find reads one account.
func (b *Book) Find(ctx context.Context, name string) (Record, error) {
	return b.readOne(ctx, strconv.Quote(name), `WHERE key = ?`, keyOf(name))
}

// FindID reads the account that has an id.
func (b *Book) FindID(ctx context.Context, id uint64) (Record, error) {
	return b.readOne(ctx, fmt.Sprint("number ", id), `WHERE id = ?`, id)
}

func (b *Book) readOne(ctx context.Context, sought, clause string, arg any) (Record, error) {
	found, err := b.read(ctx, clause, arg)
	if err != nil {
		return Record{}, err
	}
	if len(found) == 0 {
		return Record{}, fmt.Errorf("%w: %s", ErrNoAccount, sought)
	}
	return found[0], nil
}

// List reads, in order, the accounts whose names begin with a prefix: at most limit, or all for -1.
func (b *Book) List(ctx context.Context, prefix string, limit int) ([]Record, error) {
	return b.read(ctx, `WHERE key >= ? AND key < ? ORDER BY key LIMIT ?`, keyOf(prefix), keyOf(prefix)+"\U0010FFFF", limit)
}

// withRoleOrBan reads the accounts with a role or a ban.
func (b *Book) withRoleOrBan(ctx context.Context) ([]Record, error) {
	return b.read(ctx, `WHERE role > 0 OR ban_reason != ''`)
}

// revision changes whenever a role or a ban does.
func (b *Book) revision(ctx context.Context) (revision int64, _ error) {
	err := b.db.QueryRowContext(ctx, `SELECT revision FROM accounts_state`).Scan(&revision)
	return revision, err
}

// Failing reports whether the latest attempt to read an account failed.
func (b *Book) Failing() bool { return b.failing.Load() }

func (b *Book) read(ctx context.Context, clause string, args ...any) (records []Record, err error) {
	b.readers <- struct{}{}
	defer func() {
		b.failing.Store(err != nil && ctx.Err() == nil)
		<-b.readers
	}()
	rows, err := b.db.QueryContext(ctx, `SELECT id, name, password, role, created, home, ban_reason, ban_until, revocations FROM accounts `+clause, args...)
	if err != nil {
		return nil, fmt.Errorf("cannot read the accounts: %w", err)
	}
	defer rows.Close()
	for rows.Next() {
		var r Record
		var created, until int64
		if err := rows.Scan(&r.ID, &r.Name, &r.hash, &r.Role, &created, &r.home, &r.Ban.Reason, &until, &r.revocations); err != nil {
			return nil, err
		}
		if r.Created = time.Unix(created, 0); until != 0 {
			r.Ban.Until = time.Unix(until, 0)
		}
		records = append(records, r)
	}
	return records, rows.Err()
}
