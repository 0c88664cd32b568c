//! Planting, growing and uprooting wards.

use last_garden_protocol::watch::{
    Cell, Planting, Preview, Terrain, WardKind, WardLevel, WatchCue, WatchRefusal,
};

use super::{Ward, maze::Maze, night::Night};

/// Proof that a cell can be planted.
pub(super) struct Site {
    /// Among the wards.
    place: usize,
    /// None beside a road, where planting changes no route.
    maze: Option<Maze>,
}

impl Night {
    /// The first level of a kind of ward, if it is of use here.
    pub(super) fn offer(&self, kind: WardKind) -> Option<WardLevel> {
        let level = self.rules.ward(kind).level(1).copied();
        level.filter(|level| level.attack.is_some() || !self.meadow.has_road)
    }

    pub(super) fn plant(&mut self, planting: Planting) -> Result<WatchCue, WatchRefusal> {
        let Planting { cell, kind } = planting;
        let (level, site) = self.plan(planting)?;
        self.pay(level)?;
        self.set(
            site,
            Ward {
                cell,
                kind,
                level: 1,
            },
        );
        Ok(WatchCue::Planted(planting))
    }

    pub(super) fn preview(&self, planting: Planting) -> Preview {
        let (refusal, maze) = match self.plan(planting) {
            Ok((level, site)) => {
                let is_dear = level.price > self.state.oil;
                (is_dear.then_some(WatchRefusal::NotEnoughOil), site.maze)
            }
            Err(refusal) => (Some(refusal), None),
        };
        let attack = self.offer(planting.kind).and_then(|level| level.attack);
        Preview {
            planting,
            range_cells: attack.map(|attack| attack.range_cells),
            refusal,
            routes: maze.as_ref().unwrap_or(&self.maze).routes.clone(),
        }
    }

    pub(super) fn upgrade(&mut self, cell: Cell) -> Result<WatchCue, WatchRefusal> {
        self.check_not_over()?;
        let place = self.state.find_ward(cell).or(Err(WatchRefusal::NoWard))?;
        let next = self.state.wards[place].next_level(&self.rules);
        self.pay(next.ok_or(WatchRefusal::FullyGrown)?)?;
        self.state.wards[place].level += 1;
        let ward @ Ward { kind, level, .. } = self.state.wards[place];
        if let Some(called) = &mut self.called {
            called.field.rearm(ward);
        }
        Ok(WatchCue::Upgraded { cell, kind, level })
    }

    pub(super) fn uproot(&mut self, cell: Cell) -> Result<WatchCue, WatchRefusal> {
        self.check_between_waves()?;
        let place = self.state.find_ward(cell).or(Err(WatchRefusal::NoWard))?;
        if !self.meadow.has_road {
            self.maze = self.maze.with(&self.meadow, (cell, true), [].into_iter())?;
        }
        let ward = self.state.wards.remove(place);
        let refund = ward.worth(&self.rules);
        self.state.oil += refund;
        Ok(WatchCue::Uprooted {
            cell,
            kind: ward.kind,
            refund,
        })
    }

    pub(super) fn site(&self, cell: Cell) -> Result<Site, WatchRefusal> {
        if self.meadow.terrain.get(cell) != Some(&Terrain::Ground) {
            return Err(WatchRefusal::NotGround);
        }
        let place = self
            .state
            .find_ward(cell)
            .err()
            .ok_or(WatchRefusal::Taken)?;
        if self.meadow.has_road {
            return Ok(Site { place, maze: None });
        }
        let walkers = || self.called.iter().flat_map(|called| called.field.walkers());
        if walkers().any(|path| path.from == cell || path.to == cell) {
            return Err(WatchRefusal::PestInTheWay);
        }
        let maze = self
            .maze
            .with(&self.meadow, (cell, false), walkers().map(|path| path.to))?;
        Ok(Site {
            place,
            maze: Some(maze),
        })
    }

    pub(super) fn set(&mut self, site: Site, ward: Ward) {
        self.state.wards.insert(site.place, ward);
        if let Some(maze) = site.maze {
            self.maze = maze;
        }
        if let Some(called) = &mut self.called {
            called.field.arm(ward);
        }
    }

    fn plan(&self, planting: Planting) -> Result<(WardLevel, Site), WatchRefusal> {
        self.check_not_over()?;
        let level = self.offer(planting.kind).ok_or(WatchRefusal::NotOffered)?;
        Ok((level, self.site(planting.cell)?))
    }

    fn pay(&mut self, level: WardLevel) -> Result<(), WatchRefusal> {
        self.state.oil = self
            .state
            .oil
            .less(level.price)
            .ok_or(WatchRefusal::NotEnoughOil)?;
        Ok(())
    }
}
