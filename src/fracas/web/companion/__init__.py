"""The screens for a game at a real table: the Referee and the Tracker."""
