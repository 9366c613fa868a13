package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"time"

	"moonstone/net/bot/swarm"
)

// botsCommand loads a running shard with headless clients.
type botsCommand struct {
	Address  string        `default:"127.0.0.1:2593" placeholder:"H:P" help:"Where the shard listens for UO clients (default ${default})."`
	Count    int           `short:"n" aliases:"bots" default:"100" placeholder:"N" help:"How many bots there are (default ${default})."`
	Duration time.Duration `default:"30s" placeholder:"T" help:"How long they play once all are in, such as 90s or 10m (default ${default})."`
	Ramp     int           `default:"100" placeholder:"N" help:"The most logins in a second (default ${default})."`
	Roam     int           `default:"200" placeholder:"N" help:"How many tiles a bot strays from where it entered (default ${default})."`
	Prefix   string        `default:"bot" placeholder:"S" help:"The accounts are this and a number from 1 (default ${default})."`
	Password string        `default:"moonstone-bot" placeholder:"S" env:"MOONSTONE_BOT_PASSWORD" help:"The accounts' password (default ${default})."`
	Seed     uint64        `default:"1" placeholder:"K" help:"The seed of the bots' choices (default ${default})."`
	JSON     bool          `name:"json" help:"Print the report as JSON."`
}

// Run prints the report, also after an interrupt. It fails if a bot could not get in or was dropped.
func (c *botsCommand) Run(env *environment) error {
	if err := c.check(); err != nil {
		return err
	}
	env.log.Info().Int("bots", c.Count).Str("address", c.Address).Msg("logging in")
	bots := swarm.Start(env.ctx, swarm.Options{
		Address: c.Address, Count: c.Count, Prefix: c.Prefix, Password: c.Password, LoginsPerSecond: c.Ramp, Roam: c.Roam, Seed: c.Seed,
	})
	<-bots.Entered()
	env.log.Info().Stringer("duration", c.Duration).Msg("the logins are over")
	select {
	case <-time.After(c.Duration):
	case <-bots.Gone():
	case <-env.ctx.Done():
	}
	report := bots.Stop()
	var err error
	if c.JSON {
		encoder := json.NewEncoder(env.stdout)
		encoder.SetIndent("", "  ")
		err = encoder.Encode(report)
	} else {
		_, err = fmt.Fprint(env.stdout, report)
	}
	return errors.Join(err, report.Err())
}

func (c *botsCommand) check() error {
	const roamMax, durationMax, prefixMax = 10_000, 24 * time.Hour, 24
	switch _, _, err := net.SplitHostPort(c.Address); {
	case err != nil:
		return fmt.Errorf("--address %q: want a host and a port, such as 127.0.0.1:2593", c.Address)
	case c.Count < 1 || c.Count > swarm.CountMax:
		return fmt.Errorf("--count must be from 1 to %d", swarm.CountMax)
	case c.Duration <= 0 || c.Duration > durationMax:
		return errors.New("--duration must be over 0s and at most 24h")
	case c.Ramp < 1 || c.Roam < 1 || c.Roam > roamMax:
		return fmt.Errorf("--ramp must be at least 1, and --roam from 1 to %d", roamMax)
	case len(c.Prefix) > prefixMax:
		return fmt.Errorf("--prefix may have at most %d letters, to leave room for the number", prefixMax)
	}
	return nil
}
