//! Runs the user's kernel on each route, and checks it.

use crate::arguments::{builder, host, routes};
use crate::files;
use crate::report::{Report, complain, print};
use clap::ArgMatches;
use genx_run::{
    Builder, Error, Host, Launch, Outcome, Program, Result, Route, Tolerance, differences,
};
use std::cell::{OnceCell, RefCell};
use std::fs;
use std::path::{Path, PathBuf};

struct Runs<'a> {
    arguments: &'a ArgMatches,
    launch: Launch,
    /// The IR, unless only a built module is given.
    source: Option<Vec<u8>>,
    built: Option<Program>,
    /// What `Route::Source` gives, for all checks.
    reference: OnceCell<Result<(Program, Outcome)>>,
    /// The routes of one kernel often get the same warning.
    warned: RefCell<Vec<String>>,
}

/// Gives the exit status.
pub fn run(arguments: &ArgMatches) -> Result<u8> {
    let (mut launch, files) = files::read(arguments.get_many("arguments").into_iter().flatten())?;
    launch.kernel = arguments.get_one("kernel").cloned();
    launch.groups = arguments.get_one("groups").copied().unwrap_or(launch.groups);
    launch.workgroup = arguments.get_one("workgroup").copied();
    let routes = routes(arguments);
    let folder = |route: &Route| {
        let out = arguments.get_one::<PathBuf>("out")?;
        Some(if routes.len() > 1 { out.join(route.to_string()) } else { out.clone() })
    };
    routes.iter().filter_map(folder).try_for_each(|folder| files.expect_room(&folder, &launch))?;
    if arguments.get_flag("dry-run") && !routes.iter().all(Route::is_driver) {
        return Err(Error::Usage("--dry-run is for opencl, vulkan and level-zero".into()));
    }
    let (runs, mut reports) = (Runs::new(arguments, launch)?, Vec::new());
    for route in &routes {
        let mut report = Report::new(route);
        if let Err(error) = runs.run(route, folder(route), &mut report) {
            report.add_error(&error);
        }
        if !arguments.get_flag("json") {
            report.tell(if arguments.get_flag("dry-run") { "loaded" } else { "done" });
        }
        reports.push(report);
    }
    if arguments.get_flag("json") {
        print(serde_json::to_string_pretty(&reports).expect("plain data") + "\n");
    }
    Ok(reports.iter().map(|report| report.exit_status).max().unwrap_or(0))
}

fn read(path: &Path) -> Result<Vec<u8>> {
    let own = if path == "-" { Path::new("/dev/stdin") } else { path };
    fs::read(own).map_err(|error| Error::Usage(format!("cannot read {}: {error}", path.display())))
}

/// The simulator takes its cpu from the layout, so another name would only mislabel the report.
fn expect_own_cpu(program: Program, route: &Route) -> Result<Program> {
    let (Route::Simulator(name), Some(cpu), Some(device)) =
        (route, &program.layout.cpu, &program.layout.device)
    else {
        return Ok(program);
    };
    if ![cpu, device].iter().any(|own| own.eq_ignore_ascii_case(name)) {
        return Err(Error::Usage(format!("the module is built for {device}")));
    }
    Ok(program)
}

/// The host for a route, and the builder for its device.
pub fn equip(arguments: &ArgMatches, route: &Route) -> Result<(Builder, Host)> {
    let (mut builder, mut host) = (builder(arguments), host(arguments, route.clone()));
    host.lli = match arguments.get_one::<PathBuf>("lli") {
        Some(lli) => lli.clone(),
        None if matches!(route, Route::Source | Route::Emulator) => builder.lli()?,
        None => host.lli,
    };
    if *route == Route::LevelZero && builder.cpu.is_none() {
        builder.cpu = host.chosen_device()?.cpu;
    }
    Ok((builder, host))
}

impl Runs<'_> {
    fn new(arguments: &ArgMatches, launch: Launch) -> Result<Runs<'_>> {
        let file =
            |name: &str| arguments.get_one::<PathBuf>(name).map(|path| read(path)).transpose();
        let input = file("input")?.expect("it is required");
        let (source, built) = match file("layout")? {
            Some(layout) => {
                (file("source")?, Some(Program::new(input, &String::from_utf8_lossy(&layout))?))
            }
            None if [&b"\x03\x02\x23\x07"[..], b"\x7fELF", b"!<arch>"]
                .iter()
                .any(|of| input.starts_with(of)) =>
            {
                return Err(Error::Usage(
                    "a built module needs its layout file; name it with --layout".into(),
                ));
            }
            None => (Some(input), None),
        };
        if arguments.get_flag("check") && source.is_none() {
            return Err(Error::Usage(
                "--check needs the IR of a built module; name it with --source".into(),
            ));
        }
        Ok(Runs {
            arguments,
            launch,
            source,
            built,
            reference: OnceCell::new(),
            warned: RefCell::default(),
        })
    }

    fn run(&self, route: &Route, folder: Option<PathBuf>, report: &mut Report) -> Result {
        let outcome = match route {
            Route::Source if self.source.is_some() => self.reference()?.1.clone(),
            _ => self.build_and_run(route, self.built.clone())?.1,
        };
        report.add_outcome(&outcome);
        if let Some(folder) = folder {
            files::write(&folder, &self.launch, &outcome)?;
        }
        if !self.arguments.get_flag("check") || *route == Route::Source || outcome.trap.is_some() {
            return Ok(());
        }
        let unchecked =
            |why: String| Error::Failed(format!("cannot check it, since the source fails: {why}"));
        let (program, right) = self.reference().map_err(|error| unchecked(error.to_string()))?;
        if let Some(trap) = &right.trap {
            return Err(unchecked(trap.clone()));
        }
        let mut tolerance = Tolerance::of(program.kernel(self.launch.kernel.as_deref())?, route);
        tolerance.relative = self.arguments.get_one("tolerance").copied();
        let found = differences(&self.launch.buffers, &outcome, right, &tolerance);
        report.add_check(tolerance, found);
        Ok(())
    }

    fn reference(&self) -> Result<&(Program, Outcome)> {
        self.reference
            .get_or_init(|| self.build_and_run(&Route::Source, None))
            .as_ref()
            .map_err(Error::clone)
    }

    fn build_and_run(&self, route: &Route, built: Option<Program>) -> Result<(Program, Outcome)> {
        let (builder, host) = equip(self.arguments, route)?;
        let program = match built {
            Some(program) => expect_own_cpu(program, route)?,
            None => self.build(builder, route)?,
        };
        // The source of a built module runs on the grid that the module requires.
        let own =
            self.built.as_ref().and_then(|built| built.kernel(self.launch.kernel.as_deref()).ok());
        let workgroup = self.launch.workgroup.or(own.and_then(|kernel| kernel.workgroup));
        let outcome = host.run(&program, &Launch { workgroup, ..self.launch.clone() })?;
        Ok((program, outcome))
    }

    fn build(&self, mut builder: Builder, route: &Route) -> Result<Program> {
        let named = self.launch.kernel.as_deref();
        let own = self.built.as_ref().map(|built| built.kernel(named)).transpose()?;
        if let Some(name) = named.or(own.map(|kernel| &kernel.name[..])) {
            builder.options.extend([format!("--kernel={name}").into(), "--only-named".into()]);
        }
        let built =
            builder.build(self.source.as_deref().expect("there is no built module"), route)?;
        for line in built.warnings.lines() {
            if !self.warned.borrow().iter().any(|told| told == line) {
                complain(format!("{line}\n"));
            }
        }
        let warnings = built.warnings.lines().filter(|line| line.starts_with("warning"));
        self.warned.borrow_mut().extend(warnings.map(String::from));
        Ok(built.program)
    }
}
