//! Runs a compute shader through Vulkan.

mod dispatch;
mod offer;
mod resources;

use crate::binding::Bound;
use crate::{Device, Doing, Error, Host, Outcome, Program, Result};
use ash::{Entry, Instance, vk};
use offer::Offer;
use resources::Resources;
use std::sync::{LazyLock, Mutex};

struct Loader {
    /// It keeps the library open.
    _entry: Entry,
    /// Without a driver there is none.
    instance: Option<Instance>,
    offers: Vec<Offer>,
}

static LOADER: LazyLock<Result<Loader>> = LazyLock::new(|| unsafe {
    let remedy = "libvulkan.so.1 is not found; install it (Debian: libvulkan1) and a driver";
    let entry = Entry::load().map_err(|_| Error::Failed(remedy.into()))?;
    let application = vk::ApplicationInfo::default().api_version(vk::API_VERSION_1_2);
    let wanted = vk::InstanceCreateInfo::default().application_info(&application);
    let instance = match entry.create_instance(&wanted, None) {
        Err(vk::Result::ERROR_INCOMPATIBLE_DRIVER) => None,
        other => Some(other.doing("start Vulkan")?),
    };
    let mut offers = Vec::new();
    if let Some(instance) = &instance {
        for physical in instance.enumerate_physical_devices().doing("list Vulkan's devices")? {
            offers.push(Offer::of(instance, physical).doing("ask a device of Vulkan")?);
        }
    }
    Ok(Loader { _entry: entry, instance, offers })
});

/// A GPU takes longer to open than to build and run a shader. The oldest device is first.
static IDLE: Mutex<Vec<Opened>> = Mutex::new(Vec::new());
const MOST_IDLE: usize = 8;

struct Opened {
    /// The number of the device, and the features that are enabled.
    key: (usize, Vec<String>),
    device: ash::Device,
}

pub fn devices() -> Result<Vec<Device>> {
    Ok(LOADER.as_ref().map_err(Error::clone)?.offers.iter().map(Offer::describe).collect())
}

pub fn run(host: &Host, program: &Program, bound: &Bound) -> Result<Outcome> {
    let (loader, number) = (LOADER.as_ref().map_err(Error::clone)?, host.choose(&devices()?)?);
    let (instance, offer) =
        (loader.instance.as_ref().expect("it has a device"), &loader.offers[number]);
    let (resources, name) = (Resources::of(bound)?, offer.describe().name);
    offer.shortfalls(&program.layout, bound, &resources).expect_none(&name)?;

    let key = (number, program.layout.features.clone());
    let idle = IDLE.lock().expect("no holder panics").extract_if(.., |of| of.key == key).next();
    let opened = match idle {
        Some(opened) => opened,
        None => Opened {
            device: unsafe { offer.open(instance, &key.1) }.doing("open the device")?,
            key,
        },
    };
    let job = dispatch::Job { device: &opened.device, offer, bound, resources: &resources };
    let outcome = unsafe { job.run(&program.bytes, host.is_dry_run) }?;
    let mut idle = IDLE.lock().expect("no holder panics");
    idle.push(opened);
    if idle.len() > MOST_IDLE {
        unsafe { idle.remove(0).device.destroy_device(None) };
    }
    Ok(Outcome { device: Some(name), ..outcome })
}
