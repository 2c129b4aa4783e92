//! Calendar dates.

use core::fmt;

/// A day of the Gregorian calendar, in the years 1 to 9999.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date(u32);

impl Date {
    /// 1 January of the year 1.
    #[cfg(feature = "app")]
    pub(crate) const FIRST: Self = Self(10_101);

    /// The date whose digits are year, month and day, such as `20261225`, if there is one.
    pub fn from_number(number: u32) -> Option<Self> {
        let date = Self(number);
        let year = date.year();
        let is_leap =
            year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let days = match date.month() {
            1 | 3 | 5 | 7 | 8 | 10 | 12 => 31,
            4 | 6 | 9 | 11 => 30,
            2 => 28 + usize::from(is_leap),
            _ => 0,
        };
        ((1..10_000).contains(&year) && (1..=days).contains(&date.day())).then_some(date)
    }

    /// The inverse of [`Date::from_number`].
    pub fn number(self) -> u32 {
        self.0
    }

    /// Reads a date as it is displayed, such as `2026-12-25`.
    pub fn parse(text: &str) -> Option<Self> {
        let date = Self::from_number(text.replace('-', "").parse().ok()?)?;
        (alloc::format!("{date}") == text).then_some(date)
    }

    pub(crate) fn year(self) -> usize {
        self.0 as usize / 10_000
    }

    pub(crate) fn month(self) -> usize {
        self.0 as usize / 100 % 100
    }

    pub(crate) fn day(self) -> usize {
        self.0 as usize % 100
    }

    /// The days since 1 January of the year 1, which was a Monday.
    pub(crate) fn days_since_first(self) -> usize {
        // The sum below begins each year in March, which puts the leap day last. It makes
        // 1 March of the year 0 day 1, and so 1 January of the year 1 day 307.
        const DAYS_TO_FIRST: usize = 307;
        let (year, month, day) = (self.year(), self.month(), self.day());
        let (year, months_since_march) = (year - usize::from(month < 3), (month + 9) % 12);
        let leap_days = year / 4 - year / 100 + year / 400;
        let days_since_march = (153 * months_since_march + 2) / 5 + day;
        365 * year + leap_days + days_since_march - DAYS_TO_FIRST
    }

    #[cfg(feature = "app")]
    pub(crate) fn day_before(self) -> Option<Self> {
        (0..self.0).rev().find_map(Self::from_number)
    }

    #[cfg(feature = "app")]
    pub(crate) fn day_after(self) -> Option<Self> {
        (self.0 + 1..=99_991_231).find_map(Self::from_number)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (year, month, day) = (self.year(), self.month(), self.day());
        write!(f, "{year:04}-{month:02}-{day:02}")
    }
}
