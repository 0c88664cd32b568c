//! Finds the output device. It is asked every second while there is none, so it must not leak or
//! print.

use cpal::traits::{DeviceTrait, HostTrait};
use cpal::{
    Device, DeviceId, ErrorKind, Host, HostId, SupportedStreamConfig, SupportedStreamConfigRange,
};

#[derive(Debug, thiserror::Error)]
pub(crate) enum DeviceError {
    #[error("there is no output device")]
    Absent,
    #[error("the device takes no stream of samples")]
    Unplayable,
    #[error("the device has stopped asking for sound")]
    Stalled,
    #[error(transparent)]
    Backend(#[from] cpal::Error),
}

pub(crate) struct Output {
    pub(crate) host: HostId,
    pub(crate) device: Device,
    pub(crate) config: SupportedStreamConfig,
}

impl Output {
    fn default_of(host: &Host) -> Result<Self, DeviceError> {
        let device = host.default_output_device().ok_or(DeviceError::Absent)?;
        let config = match device.default_output_config() {
            Ok(config) => config,
            Err(error) if error.kind() == ErrorKind::DeviceNotAvailable => {
                return Err(DeviceError::Absent);
            }
            // Its own format may be one that cpal lacks, and which the host will convert to.
            Err(error) if error.kind() == ErrorKind::UnsupportedConfig => device
                .supported_output_configs()?
                .max_by(SupportedStreamConfigRange::cmp_default_heuristics)
                .and_then(SupportedStreamConfigRange::try_with_standard_sample_rate)
                .ok_or(DeviceError::Unplayable)?,
            Err(error) => return Err(error.into()),
        };
        Ok(Self {
            host: host.id(),
            device,
            config,
        })
    }
}

#[derive(Default)]
pub(crate) struct Finder {
    /// Kept for as long as it answers: dropping a PulseAudio host leaks its thread and connection.
    host: Option<Host>,
    /// Once a host has had a device, no other is tried. Opening the bare card while a sound server
    /// restarts would keep that server from reopening it.
    settled_on: Option<HostId>,
    /// The default device and all the others, when the default last turned out not to exist. ALSA
    /// prints eight lines whenever it is asked about one, so it is left alone until these change.
    listed_when_absent: Option<Vec<DeviceId>>,
}

impl Finder {
    pub(crate) fn find(&mut self) -> Result<Output, DeviceError> {
        let wanted = self
            .settled_on
            .map_or_else(cpal::available_hosts, |id| vec![id]);
        let host = (self.host.take())
            .filter(|host| wanted.first() == Some(&host.id()))
            .or_else(|| wanted.iter().find_map(|&id| cpal::host_from_id(id).ok()))
            .ok_or(DeviceError::Absent)?;
        let devices = host
            .default_output_device()
            .into_iter()
            .chain(host.devices()?);
        let listed: Vec<_> = devices.filter_map(|device| device.id().ok()).collect();
        let host = self.host.insert(host);
        if self.listed_when_absent.as_ref() == Some(&listed) {
            return Err(DeviceError::Absent);
        }
        let output = Output::default_of(host);
        self.listed_when_absent = matches!(output, Err(DeviceError::Absent)).then_some(listed);
        output.inspect(|output| self.settled_on = Some(output.host))
    }
}

/// One line on the device that a [`Speaker`](crate::Speaker) would use, or on why there is none.
/// Nothing is played.
pub fn describe_device() -> String {
    match Finder::default().find() {
        Ok(Output {
            host,
            device,
            config,
        }) => format!(
            "{device} ({}, {} Hz, {} channels, {})",
            host.name(),
            config.sample_rate(),
            config.channels(),
            config.sample_format(),
        ),
        Err(error) => format!("silent: {error}"),
    }
}
