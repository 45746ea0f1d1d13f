#!/usr/bin/env node
import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import{UserError}from"./chunks/chunk-GKVNJMXF.js";import{Command,CommanderError,InvalidArgumentError,blockOption,filled,withLoadFlags,withReportFlags,withRunFlags}from"./chunks/chunk-IBPSLDLI.js";import"./chunks/chunk-UT2O2VZ4.js";
import"./chunks/chunk-MMP7OAHZ.js";import"./chunks/chunk-636KYFBW.js";import"./chunks/chunk-BJUALQO5.js";import{existsSync}from"node:fs";var version="0.1.0";function parseProperties(text,earlier=[]){const names=text.split(",").map(name=>name.trim());if(!names.every(name=>/^[-\w\P{ASCII}]+$/u.test(name)))throw new InvalidArgumentError("Name a property, suc\
h as color, or several with commas between them.");return[...new Set([...earlier,...names.map(name=>name.startsWith("--")?name:name.toLowerCase())])]}function parseTop(text){if(!/^[1-9]\d*$/.test(text.
trim()))throw new InvalidArgumentError("Give a whole number, 1 or more.");return Number(text)}var withCssFlags=command=>command.option("--property <name>","count this property's values; repeatable, to\
 count several together",parseProperties).option("--top <n>","only the n most used (default: 20 in the table, all in files)",parseTop).option("--fold-colors","count #fff, #ffffff and white as one valu\
e").optionsGroup("Loading:").option("--urls <file>","also read the URLs that this file lists, one a line",filled).option("--crawl","read the whole site of each URL").option("--config <file>","take htt\
p, serve, block and exclude from this budget file",filled).addOption(blockOption()).option("--cache <dir>","keep raw responses, and use them in place of the network",filled).option("--refetch","downlo\
ad anew, into the cache").optionsGroup("Reports (- is standard output):").option("--json <file>","write the counts as JSON, or with no property every declaration",filled).option("--csv <file>","write \
the counts as CSV",filled);var EXIT_CODES_HELP=`
Exit codes:
  0  all held (warnings allowed)
  1  a budget or regression check failed
  2  something could not be checked`;function createProgram(exitWith){const program=new Command("pagebudget").description("Weighs pages as a browser loads them, and fails when a budget breaks or a pag\
e regresses.").usage("[command] [options]\n       pagebudget <url>   the same as measure\n       pagebudget         the same as check").version(version).addHelpText("after",EXIT_CODES_HELP).showHelpAfterError(
"See --help.").exitOverride();withRunFlags(program.command("measure").description("weigh pages with no budget file").argument("[target...]","a URL, folder or HTML file").option("--urls <file>","also m\
easure the URLs that this file lists, one a line",filled).option("--crawl","measure the whole site of each URL").option("--config <file>","take settings from this budget file",filled)).action(async(targets,flags)=>exitWith(
await(await import("./chunks/measure-ANDDTCMT.js")).measureCommand(targets,flags)));withRunFlags(program.command("check").description("hold a site against its budget file").option("--config <file>","the \
budget file (default: pagebudget.yml)",filled).option("--site <url or folder>","override the budget file's site",filled).optionsGroup("Regressions:").option("--baseline <file>","compare with a stored \
JSON report",filled).option("--baseline-site <url or folder>","compare with another build, measured now",filled).option("--baseline-optional","a baseline file that does not exist yet is a visible skip").
option("--accept","regressions only warn")).action(async flags=>exitWith(await(await import("./chunks/check-SLOLIT7I.js")).checkCommand(flags)));withLoadFlags(program.command("init").description("write\
 a budget file that passes today, with headroom").argument("[site]","a URL or a folder").option("--workflow","also write a GitHub workflow").option("--from <budget.json>","take the limits from Lightho\
use's budgets",filled).option("--headroom <percent>","room above today's figures (default: 10%)",filled).option("--config <file>","the file to write (default: pagebudget.yml)",filled)).action(async(site,flags)=>exitWith(
await(await import("./chunks/init-C5RALXQG.js")).initCommand(site,flags)));withLoadFlags(program.command("ratchet").description("tighten budgets to today's figures plus headroom").option("--headroom <\
percent>","room above today's figures (default: 10%)",filled).option("--dry-run","show the changes, and leave the file as it is").option("--config <file>","the budget file (default: pagebudget.yml)",filled).
option("--site <url or folder>","override the budget file's site",filled)).action(async flags=>exitWith(await(await import("./chunks/ratchet-7QOELSBZ.js")).ratchetCommand(flags)));withReportFlags(program.
command("report").description("merge shards, and render a stored report in any format").argument("<report.json...>")).action(async(files,flags)=>exitWith(await(await import("./chunks/report-O7OJTZGM.js")).
reportCommand(files,flags)));withCssFlags(program.command("css").description("count the values of a CSS property").argument("[target...]","a URL, folder, HTML file or CSS file")).action(async(targets,flags)=>exitWith(
await(await import("./chunks/css-MDUVYSD3.js")).cssCommand(targets,flags)));program.command("metrics").description("list the metrics that a budget can name").action(async()=>exitWith(await(await import("./chunks/metrics-OZKARAOQ.js")).
metricsCommand()));return program}function withCommand(args,program){const names=["help","-h","--help","-V","--version",...program.commands.map(command=>command.name())];if(names.includes(args[0]??""))
return args;const takesValue=new Set(program.commands.flatMap(({options})=>options.filter(({required})=>required).map(({long})=>long)));const at=args.findIndex((arg,index)=>!arg.startsWith("-")&&!takesValue.
has(args[index-1]));const word=args[at];if(word!==void 0&&names.includes(word))return[word,...args.toSpliced(at,1)];if(word!==void 0&&/^[a-z]+$/.test(word)&&word!=="localhost"&&!existsSync(word))return[
word];return[word!==void 0||args.some(arg=>arg.startsWith("--urls"))?"measure":"check",...args]}async function showFault(error){const{printError}=await import("./chunks/output-GGHUOMGE.js");printError(error instanceof
UserError?error.message:`pagebudget failed, which is a fault in pagebudget: ${process.env.PAGEBUDGET_DEBUG?error.stack:error}`)}async function runCommandLine(args){let code=2;const program=createProgram(
chosen=>{code=chosen});let endBrowser;program.hook("preAction",async(_,command)=>{if(command.opts().engine==="browser")endBrowser=(await import("./chunks/early-LZT5C6PP.js")).launchEarly(process.env);const loadsPages=command.
options.some(({long})=>long==="--engine");if(loadsPages)await import("./chunks/tuning-KZAOH2C2.js")});try{await program.parseAsync(withCommand(args,program),{from:"user"});return code}catch(error){if(error instanceof
CommanderError)return error.exitCode===0?0:2;await showFault(error);return 2}finally{endBrowser?.()}}process.exitCode=2;process.on("uncaughtException",error=>showFault(error).finally(()=>process.exit(2)));process.exitCode=await runCommandLine(process.argv.slice(2));
