//! The `genx-run` command.

mod arguments;
mod files;
mod report;
mod runs;

use clap::ArgMatches;
use genx_run::{Error, Result, Route, self_test};
use report::{complain, exit_status, print};
use serde_json::json;
use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments = &arguments::parse();
    let status = if arguments.get_flag("list") {
        Ok(list_devices(arguments))
    } else if arguments.get_flag("self-test") {
        test_routes(arguments)
    } else {
        runs::run(arguments)
    };
    ExitCode::from(status.unwrap_or_else(|error| {
        complain(format!("error: {error}\n"));
        exit_status(&error)
    }))
}

/// A missing loader is an answer, and no failure.
fn list_devices(arguments: &ArgMatches) -> u8 {
    let named = arguments::routes(arguments);
    let (mut lines, mut rows) = (String::new(), Vec::new());
    for route in
        Route::DRIVERS.into_iter().filter(|route| named.is_empty() || named.contains(route))
    {
        let found = arguments::host(arguments, route.clone()).devices();
        let (devices, error) =
            (found.clone().unwrap_or_default(), found.err().map(|of| of.to_string()));
        for (number, device) in devices.iter().enumerate() {
            let cpu = device.cpu.as_ref().map(|cpu| format!(", cpu {cpu}")).unwrap_or_default();
            lines +=
                &format!("{route} {number}: {} (driver {}{cpu})\n", device.name, device.driver);
        }
        if devices.is_empty() {
            lines += &format!("{route}: {}\n", error.as_deref().unwrap_or("no device"));
        }
        rows.push(json!({"route": route.to_string(), "devices": devices, "error": error}));
    }
    print(if arguments.get_flag("json") { format!("{:#}\n", json!(rows)) } else { lines });
    0
}

fn test_routes(arguments: &ArgMatches) -> Result<u8> {
    let only = arguments.get_one::<String>("only").map_or("", String::as_str);
    let kernels = Vec::from_iter(
        self_test::kernels().into_iter().filter(|kernel| kernel.name.contains(only)),
    );
    if kernels.is_empty() {
        return Err(Error::Usage(format!("no built-in kernel has {only:?} in its name")));
    }
    let (source, mut reports) = (runs::equip(arguments, &Route::Source)?.1, Vec::new());
    for route in arguments::routes(arguments) {
        let (builder, host) = runs::equip(arguments, &route)?;
        let report = self_test::run(&kernels, &builder, &source, &host)?;
        if !arguments.get_flag("json") {
            print(&report);
        }
        reports.push(report);
    }
    if arguments.get_flag("json") {
        print(format!("{:#}\n", json!(reports)));
    }
    Ok(reports.iter().any(|report| !report.failures.is_empty()).into())
}
