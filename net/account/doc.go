// Package account knows who may log in.
//
//   - A [Book] is the accounts, in the shard's SQLite file.
//   - A [Gate] checks logins against it, with throttling and a bounded pool for argon2id.
//   - A [Clerk] lets the tick know roles and bans, and change them, without waiting.
package account
