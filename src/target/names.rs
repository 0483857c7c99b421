//! Every name of vc-intrinsics, and the cpus for which Intel's back end builds it.
//!
//! The definitions give platforms for few names; the rest is what ocloc does.

use super::cpu::{Cpu, Model, Model::*};
use super::faults::Igc::{self, Current, Of2022};
use super::intrinsics::{PREFIX, base_name};
use rustc_hash::FxHashMap;
use std::sync::LazyLock;

#[derive(Clone, Copy)]
enum Cpus {
    All,
    /// Defined, but IGC 2.40 has no code for it.
    Nowhere,
    Since(Model),
    Through(Model),
    Only(&'static [Model]),
}

const SYSTOLIC: Cpus = Cpus::Only(&[XeHPG, XeLPGPlus, XeHPC, Xe2, Xe3, Xe3P, Xe3PLPG]);
const SAMPLER: Cpus = Cpus::Only(&[Gen9, Gen11, XeLP, XeHPG, XeLPG, XeLPGPlus, Xe2, Xe3, Xe3PLPG]);
const LEGACY: Cpus = Cpus::Through(XeHPCVG);

/// The cpus, the oldest compiler, and the names, in which `{a,b}` stands for each choice. The
/// messages of `intrinsics::all` are not repeated here.
#[rustfmt::skip]
const ROWS: &[(Cpus, Igc, &str)] = &[
    // Registers and regions.
    (Cpus::All, Of2022, "{rd,wr}region{i,f} {rd,wr}predregion wrpredpredregion wrconstregion vload vstore
        constant{i,f,pred} convert convert.addr add.addr address.convert gaddr faddr jump.table dummy.mov
        {read,write}.predef.reg write.predef.surface predefined.surface output output.1"),
    // Arithmetic.
    (Cpus::All, Of2022, "{ss,su,us,uu}{trunc,add,avg,mad,mul,shl,add3}.sat {ss,su,us,uu}{avg,mad,mul,shl}
        fpto{si,ui}.sat sat abs{f,i} {s,u,f}{min,max} {s,u}{bfe,fbh,imad,mulh,madw} addc subb add3 add3c
        bfi bfn bfrev cbit fbl lzd all any cos sin exp log pow inv sqrt rsqrt ieee.{div,sqrt} frc
        rnd{d,e,u,z} dp{2,3,4,h} line lrp"),
    (Cpus::Only(&[Gen9]), Of2022, "{s,u}sad2 {ss,su,us,uu}sad2add{,.sat}"),
    // From XeLP to XeLPGPlus IGC 2.40 crashes on some kernels that have two.
    (Cpus::Only(&[Gen9, Gen11, XeHPC, XeHPCVG, Xe2, Xe3]), Of2022, "pln"),
    (Cpus::Since(Gen11), Of2022, "rol ror"),
    (Cpus::Since(XeLP), Of2022, "{ss,su,us,uu}dp4a{,.sat}"),
    (Cpus::Only(&[XeLP]), Current, "bf.cvt"),
    (Cpus::Since(XeHPG), Of2022, "bf.cvt"),
    (Cpus::Since(XeHPC), Of2022, "srnd tf32.cvt"),
    (Cpus::Since(Xe3), Current, "biased.rounding.bf8 {qf,hf8}.cvt"),
    (Cpus::Since(Xe3P), Current, "bdpas mxfp.{reduce.32x32,linearize} lfsr biased.rounding.hf8
        packed.4bit.upconvert.lut 4bit.downconvert"),
    (SYSTOLIC, Of2022, "dpas dpas2 dpas.nosrc0"),
    (Cpus::Only(&[XeHPG, XeLPGPlus]), Of2022, "dpasw{,.nosrc0}"),
    // Threads and control flow.
    (Cpus::All, Of2022, "simdcf.{goto,join,savemask,unmask,remask,get.em,predicate,any} unmask.{begin,end}
        thread.{x,y} group.id.{x,y,z} group.count local.{id,id16,size} lane.id get.hwid r0 sr0 set.sr0.2 ce0
        timestamp set.pause get.scoreboard.{bti,deltas,depcnt} barrier sbarrier wait yield slm.init
        print.{buffer,format.index}"),
    (Cpus::Through(XeLP), Of2022, "get.color"),
    (Cpus::Since(XeHPC), Of2022, "nbarrier"),
    (Cpus::Since(XeHPC), Current, "nbarrier.arrive"),
    // Messages. Where legacy ones are gone, the back end translates those of the first row.
    (Cpus::All, Of2022, "fence cache.flush media.{ld,st}"),
    (LEGACY, Of2022, "{gather,gather4}.masked.scaled2.predef.surface {scatter,scatter4}.scaled.predef.surface
        oword.{ld,ld.unaligned,st}.predef.surface
        dword.atomic2.{add,sub,min,max,xchg,and,or,xor,imin,imax,inc,dec,cmpxchg}.predef.surface
        dword.atomic2.{fmin,fmax,fadd,fsub,fcmpwr}.predef.surface"),
    (Cpus::Through(Xe3), Of2022, "raw.{send,sends,send2,sends2}{,.noresult}"),
    (Cpus::Since(Xe3P), Current, "raw.sendg"),
    (Cpus::Since(XeHPG), Of2022, "lsc.fence"),
    (Cpus::Since(XeHPC), Of2022, "lsc.{load,store,prefetch}2d.stateless"),
    (Cpus::Since(XeHPC), Current, "lsc.{load,store,prefetch}.2d.ugm.desc lsc.load.2d.ugm.desc.{transpose,vnni}"),
    (Cpus::Since(Xe2), Current, "lsc.{load,store,prefetch}2d.typed.bti lsc.prefetch.quad.typed.bti"),
    (SAMPLER, Of2022, "load sample sample.unorm 3d.{load,sample} avs
        va.{,hdc.}{convolve2d,erode,dilate,minmax.filter,1pixel.convolve,lbp.creation,lbp.correlation}
        va.{,hdc.}1d.convolve.{horizontal,vertical}
        va.{minmax,centroid,bool.centroid,1pixel.convolve.1x1mode,correlation.search,flood.fill}"),
    (Cpus::Nowhere, Current, "lsc.{load,load.merge,store}{,.quad}.bindless lsc.{prefetch,xatomic}.bindless
        lsc.atomic.{bti,slm,stateless,bindless} {gather,scatter}.private transpose.ld alloca
        untyped.atomic.{add,sub,min,max,xchg,and,or,xor,imin,imax,inc,dec,cmpxchg} aaaabegin zzzzend"),
];

impl Cpus {
    fn contains(self, model: Model) -> bool {
        match self {
            Cpus::All => true,
            Cpus::Nowhere => false,
            Cpus::Since(first) => model >= first,
            Cpus::Through(last) => model <= last,
            Cpus::Only(models) => models.contains(&model),
        }
    }
}

/// An intrinsic that is no message of ours.
pub struct KnownName {
    /// Without prefix and type suffix.
    pub name: String,
    support: Vec<(Cpus, Igc)>,
}

impl KnownName {
    pub fn of(function: &str) -> Option<&'static KnownName> {
        static BY_NAME: LazyLock<FxHashMap<String, KnownName>> = LazyLock::new(by_name);
        let (whole, base) = (function.strip_prefix(PREFIX)?, base_name(function)?);
        // The last part of a name such as `set.sr0.2` or `biased.rounding.bf8` looks like a suffix.
        let mut dots = whole.match_indices('.').map(|(at, _)| at);
        let longer = &whole[..dots.find(|&at| at > base.len()).unwrap_or(whole.len())];
        BY_NAME.get(longer).or_else(|| BY_NAME.get(base))
    }

    /// The oldest compiler that builds it for `cpu`, or else why none does.
    pub fn compiler(&self, cpu: &Cpu) -> Result<Igc, String> {
        match self.support.iter().find(|(cpus, _)| cpus.contains(cpu.model)) {
            Some(&(_, compiler)) => Ok(compiler),
            None if matches!(self.support[..], [(Cpus::Nowhere, _)]) => {
                Err(format!("IGC {} builds {} for no cpu", Current.version(), self.name))
            }
            None => Err(format!("{} has no {}", cpu.name, self.name)),
        }
    }
}

fn by_name() -> FxHashMap<String, KnownName> {
    let mut known = FxHashMap::default();
    for &(cpus, compiler, patterns) in ROWS {
        for name in patterns.split_whitespace().flat_map(choices) {
            let entry = known.entry(name.clone()).or_insert(KnownName { name, support: vec![] });
            entry.support.push((cpus, compiler));
        }
    }
    known
}

/// `a.{b,c}` gives `a.b` and `a.c`.
fn choices(pattern: &str) -> Vec<String> {
    let Some((head, rest)) = pattern.split_once('{') else { return vec![pattern.into()] };
    let (list, tail) = rest.split_once('}').expect("braces come in pairs");
    list.split(',').flat_map(|choice| choices(&format!("{head}{choice}{tail}"))).collect()
}
