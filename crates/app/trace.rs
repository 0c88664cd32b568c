//! `--trace`: what each thread did, in the Chrome format that Perfetto opens.
//!
//! A span becomes a slice of its thread. Events count only under these targets:
//!
//! | Target | Fields | Becomes |
//! |---|---|---|
//! | `last_garden::counter` | Any numbers | A counter for each |
//! | `last_garden::flow` | `name`, `id`, and a `stage` that `starts`, `passes` or `ends` | An arrow from slice to slice |
//! | `last_garden::adapter` | `name`, and `started_ago` and `length` in seconds | A slice of the adapter's track |

use std::{
    cell::OnceCell,
    fmt,
    io::{self, BufWriter, Write},
    path::Path,
    sync::{
        atomic::{AtomicU64, Ordering},
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::Instant,
};

use anyhow::{Context as _, Result, anyhow};
use last_garden_output::OutputFile;
use serde_json::{Map, Value, json};
use tracing::{
    Event, Level, Subscriber,
    field::{Field, Visit},
    span::Id,
};
use tracing_subscriber::{
    Layer,
    filter::Targets,
    layer::{Context, SubscriberExt},
    registry::LookupSpan,
};

const ADAPTER_TRACK: u64 = 0;

/// Records the game's own spans for as long as `work` runs.
pub(crate) fn record(path: &Path, work: impl FnOnce() -> Result<()>) -> Result<()> {
    let failure = || format!("the trace {} could not be written", path.display());
    let file = OutputFile::create(path).with_context(failure)?;
    let (entries, inbox) = mpsc::channel();
    let writer = thread::Builder::new().spawn(move || write(file, &inbox))?;
    let tracer = Tracer {
        began: Instant::now(),
        threads: AtomicU64::new(ADAPTER_TRACK),
        entries: entries.clone(),
    };
    let ours = Targets::new().with_target("last_garden", Level::DEBUG);
    tracing::subscriber::set_global_default(
        tracing_subscriber::registry().with(tracer.with_filter(ours)),
    )?;
    let result = work();
    entries.send(None).ok();
    let written = writer.join().map_err(|_| anyhow!(failure()))?;
    result.and(written.with_context(failure))
}

/// Until it is sent None. After a failure, the game goes on and what it sends is dropped.
fn write(file: OutputFile, entries: &Receiver<Option<Value>>) -> io::Result<()> {
    let mut file = BufWriter::new(file);
    write!(file, "[{}", track_name(ADAPTER_TRACK, "adapter"))?;
    while let Ok(Some(entry)) = entries.recv() {
        write!(file, ",\n{entry}")?;
    }
    writeln!(file, "]")?;
    file.into_inner()?.commit()
}

fn track_name(track: u64, name: &str) -> Value {
    json!({"ph": "M", "pid": 1, "tid": track, "name": "thread_name", "args": {"name": name}})
}

struct Tracer {
    began: Instant,
    threads: AtomicU64,
    entries: Sender<Option<Value>>,
}

impl Tracer {
    fn now_us(&self) -> f64 {
        self.began.elapsed().as_secs_f64() * 1e6
    }

    /// It is now and on this thread, unless it says otherwise.
    fn add(&self, mut entry: Value) {
        thread_local!(static TRACK: OnceCell<u64> = const { OnceCell::new() });
        let begin_track = || {
            let track = self.threads.fetch_add(1, Ordering::Relaxed) + 1;
            let name = track_name(track, thread::current().name().unwrap_or("unnamed"));
            self.entries.send(Some(name)).ok();
            track
        };
        let track = TRACK.with(|track| *track.get_or_init(begin_track));
        for (key, usual) in [
            ("pid", json!(1)),
            ("tid", json!(track)),
            ("ts", json!(self.now_us())),
        ] {
            if entry[key].is_null() {
                entry[key] = usual;
            }
        }
        self.entries.send(Some(entry)).ok();
    }

    fn add_edge(&self, phase: &str, span: Option<&tracing::Metadata<'_>>) {
        if let Some(span) = span {
            self.add(json!({"ph": phase, "name": span.name(), "cat": span.target()}));
        }
    }
}

impl<S: Subscriber + for<'a> LookupSpan<'a>> Layer<S> for Tracer {
    fn on_enter(&self, id: &Id, context: Context<'_, S>) {
        self.add_edge("B", context.metadata(id));
    }

    fn on_exit(&self, id: &Id, context: Context<'_, S>) {
        self.add_edge("E", context.metadata(id));
    }

    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        let mut fields = Fields::default();
        event.record(&mut fields);
        let fields = Value::Object(fields.0);
        let (name, in_us) = (&fields["name"], |key| {
            fields[key].as_f64().unwrap_or(0.0) * 1e6
        });
        match event.metadata().target() {
            "last_garden::counter" => {
                for (name, value) in fields.as_object().into_iter().flatten() {
                    self.add(json!({"ph": "C", "name": name, "args": {"value": value}}));
                }
            }
            "last_garden::flow" => {
                let phase = match fields["stage"].as_str() {
                    Some("starts") => "s",
                    Some("passes") => "t",
                    _ => "f",
                };
                self.add(
                    json!({"ph": phase, "name": name, "cat": name, "id": fields["id"], "bp": "e"}),
                );
            }
            "last_garden::adapter" => {
                let (start, length) = (self.now_us() - in_us("started_ago"), in_us("length"));
                self.add(json!({"ph": "X", "name": name, "tid": ADAPTER_TRACK, "ts": start, "dur": length}));
            }
            _ => {}
        }
    }
}

#[derive(Default)]
struct Fields(Map<String, Value>);

impl Visit for Fields {
    fn record_f64(&mut self, field: &Field, value: f64) {
        self.0.insert(field.name().into(), value.into());
    }

    fn record_u64(&mut self, field: &Field, value: u64) {
        self.0.insert(field.name().into(), value.into());
    }

    fn record_str(&mut self, field: &Field, value: &str) {
        self.0.insert(field.name().into(), value.into());
    }

    fn record_debug(&mut self, field: &Field, value: &dyn fmt::Debug) {
        self.record_str(field, &format!("{value:?}"));
    }
}
