package session

// AtCheckpoint reports whether the room's next match would start at its stage's checkpoint.
func (s *Session) AtCheckpoint() bool {
	run := s.Client.Lobby().Run
	return run != nil && run.Checkpoint == run.Playing()
}

// DropCheckpoint asks the room to play its stage from the start. It is for the leader, between matches.
func (s *Session) DropCheckpoint() {
	if s.AtCheckpoint() {
		run := *s.Client.Lobby().Run
		run.Checkpoint = 0
		s.Client.ContinueRun(&run)
	}
}
