use super::Point;

/// A grey picture, from 0 for black to 255 for white.
#[derive(Clone, Debug)]
pub(crate) struct Plane {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) values: Vec<f32>,
}

impl Plane {
    pub(crate) fn from_fn(
        width: usize,
        height: usize,
        value: impl Fn(usize, usize) -> f32,
    ) -> Self {
        let mut values = Vec::with_capacity(width * height);
        for y in 0..height {
            values.extend((0..width).map(|x| value(x, y)));
        }
        Self {
            width,
            height,
            values,
        }
    }

    #[inline]
    pub(crate) fn at(&self, x: usize, y: usize) -> f32 {
        self.values[y * self.width + x]
    }

    pub(crate) fn contains(&self, point: Point) -> bool {
        (0.0..self.width as f32).contains(&point.x) && (0.0..self.height as f32).contains(&point.y)
    }

    /// The value at a point, between the four pixels around it. The edge goes on for ever.
    #[inline]
    pub(crate) fn sample(&self, point: Point) -> f32 {
        let corners = around(point, self.width, self.height).into_iter();
        corners
            .map(|(index, weight)| weight * self.values[index])
            .sum()
    }

    pub(crate) fn halved(&self) -> Self {
        Self::from_fn(self.width / 2, self.height / 2, |x, y| {
            let pair = |y| self.at(2 * x, y) + self.at(2 * x + 1, y);
            (pair(2 * y) + pair(2 * y + 1)) / 4.0
        })
    }

    pub(crate) fn inverted(&self) -> Self {
        Self::from_fn(self.width, self.height, |x, y| 255.0 - self.at(x, y))
    }

    /// Dark wherever the brightness changes.
    pub(crate) fn outlines(&self) -> Self {
        let soft = self.blurred(1);
        Self::from_fn(self.width, self.height, |x, y| {
            255.0 - 3.0 * (self.at(x, y) - soft.at(x, y)).abs()
        })
        .blurred(1)
    }

    /// Each pixel as the mean of the square that reaches `radius` around it.
    pub(crate) fn blurred(&self, radius: usize) -> Self {
        self.blurred_and_transposed(radius)
            .blurred_and_transposed(radius)
    }

    fn blurred_and_transposed(&self, radius: usize) -> Self {
        let mut values = vec![0.0; self.values.len()];
        let (last, share) = (self.width - 1, ((2 * radius + 1) as f32).recip());
        for (y, row) in self.values.chunks(self.width).enumerate() {
            let window = (0..=2 * radius).map(|x| row[x.saturating_sub(radius).min(last)]);
            let mut sum: f32 = window.sum();
            for x in 0..self.width {
                values[x * self.height + y] = sum * share;
                sum += row[(x + radius + 1).min(last)] - row[x.saturating_sub(radius)];
            }
        }
        Self {
            width: self.height,
            height: self.width,
            values,
        }
    }

    /// Each patch of pixels that pass `test` and hang together by their edges, as their centres.
    /// Those of more than `largest` pixels are left out.
    pub(crate) fn blobs(
        &self,
        test: impl Fn(usize) -> bool,
        largest: usize,
        mut visit: impl FnMut(&[Point]),
    ) {
        let mut is_open = Vec::from_iter((0..self.values.len()).map(test));
        let (mut blob, mut frontier) = (Vec::new(), Vec::new());
        for start in 0..is_open.len() {
            if !is_open[start] {
                continue;
            }
            blob.clear();
            frontier.push(start);
            while let Some(index) = frontier.pop() {
                let (x, y) = (index % self.width, index / self.width);
                let row = &mut is_open[y * self.width..][..self.width];
                if !row[x] {
                    continue;
                }
                let left = row[..x]
                    .iter()
                    .rposition(|is_open| !is_open)
                    .map_or(0, |at| at + 1);
                let right = x + row[x..].iter().take_while(|&&is_open| is_open).count();
                row[left..right].fill(false);
                if blob.len() <= largest {
                    blob.extend((left..right).map(|x| Point::new(x as f32 + 0.5, y as f32 + 0.5)));
                }
                for next in [y.wrapping_sub(1), y + 1]
                    .into_iter()
                    .filter(|&y| y < self.height)
                {
                    let (first, end) = (next * self.width + left, next * self.width + right);
                    let starts_run = |&at: &usize| is_open[at] && (at == first || !is_open[at - 1]);
                    frontier.extend((first..end).filter(starts_run));
                }
            }
            if blob.len() <= largest {
                visit(&blob);
            }
        }
    }
}

/// The four pixels around a point, each as its index and its weight.
#[inline(always)]
pub(super) fn around(point: Point, width: usize, height: usize) -> [(usize, f32); 4] {
    let between = |at: f32, count: usize| {
        let last = count as i32 - 1;
        let at = (at - 0.5).clamp(0.0, last as f32);
        let before = at as i32;
        (
            before as usize,
            (before + 1).min(last) as usize,
            at - before as f32,
        )
    };
    let (left, right, across) = between(point.x, width);
    let (top, bottom, down) = between(point.y, height);
    [
        (top * width + left, (1.0 - across) * (1.0 - down)),
        (top * width + right, across * (1.0 - down)),
        (bottom * width + left, (1.0 - across) * down),
        (bottom * width + right, across * down),
    ]
}
