//! What the threats on the board leave the side to move. Every rule here is exact, so proofs may use it.

use super::{Board, DIRECTIONS, Point};
use crate::engine::bits::ones;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine) enum Urgency {
    /// This move wins, within so many plies.
    Win(Point, usize),
    /// The rival has two ways to win next move, and this blocks one of them.
    Lost(Point),
    /// The rival wins next move unless this is played.
    Block(Point),
    /// The rival has a fork to play. All but the [`defences`](Board::defences) lose within four plies.
    Defend,
    /// Nothing presses.
    Free,
}

impl Board {
    #[inline]
    pub(in crate::engine) fn urgency(&self) -> Urgency {
        let (own, rival) = (self.own(), self.rival());
        if let Some(five) = own.fives.first() {
            Urgency::Win(five, 1)
        } else if let Some(five) = rival.fives.first() {
            if rival.fives.has_several() { Urgency::Lost(five) } else { Urgency::Block(five) }
        } else if let Some(fork) = own.forks.first() {
            Urgency::Win(fork, 3)
        } else if rival.forks.is_empty() {
            Urgency::Free
        } else {
            Urgency::Defend
        }
    }

    /// Calls `visit` with each move that spoils every fork of the rival's, or gains time with a four.
    pub(in crate::engine) fn defences(&self, visit: &mut dyn FnMut(Point)) {
        let mut forks = self.rival().forks.iter().map(|fork| self.spoilers(fork));
        let mut common = forks.next().unwrap_or([Point::NOWHERE; 3]);
        for spoilers in forks {
            common = common.map(|point| if spoilers.contains(&point) { point } else { Point::NOWHERE });
        }
        let fours = &self.own().fours;
        common
            .into_iter()
            .filter(|&point| point != Point::NOWHERE && !fours.contains(point))
            .for_each(&mut *visit);
        fours.iter().for_each(visit);
    }

    /// A fork is spoilt on its own cell or, if it would give just two ways to win, on either of them.
    fn spoilers(&self, fork: Point) -> [Point; 3] {
        let (mut spoilers, mut count) = ([fork; 3], 1);
        for direction in 0..DIRECTIONS {
            let (line, place) = self.line(fork, direction);
            let gaps = self.finder.gaps(line, place, self.side() ^ 1);
            for way in ones(gaps.filter(|gap| gap.is_power_of_two()).fold(0, |ways, gap| ways | gap)) {
                let Some(spoiler) = spoilers.get_mut(count) else {
                    return [fork, Point::NOWHERE, Point::NOWHERE];
                };
                *spoiler = fork.along(direction, way);
                count += 1;
            }
        }
        spoilers
    }
}
