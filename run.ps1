# Sets up, builds and starts the course on Windows: the counterpart of ./run, without its tests.
# It needs Visual Studio 2022 or later with "Desktop development with C++", and Python 3.10 or later.
$ErrorActionPreference = 'Stop'
$root = $PSScriptRoot
$build = Join-Path $root build
$onWindows = $env:OS -eq 'Windows_NT'

# PowerShell turns 0.4,1,0.2 into a list of numbers. The programs want it as it was typed.
$words = @($args | ForEach-Object { @($_ | ForEach-Object { "$_" }) -join ',' })

function Stop-Run([int]$code, [string]$message) {
  [Console]::Error.WriteLine("error: $message")
  exit $code
}

function Invoke-Step([string]$program, [string[]]$arguments) {
  & $program @arguments | Out-Host
  if ($LASTEXITCODE -ne 0) { exit $LASTEXITCODE }
}

# Puts the compiler, CMake, Ninja and vcpkg of Visual Studio on this session's PATH.
function Enter-VisualStudio {
  if ($env:VSCMD_ARG_TGT_ARCH -eq 'x64') { return }
  if ($env:VSCMD_ARG_TGT_ARCH) { Stop-Run 1 'this developer shell builds for 32 bits; use a plain PowerShell' }
  $vswhere = "${env:ProgramFiles(x86)}\Microsoft Visual Studio\Installer\vswhere.exe"
  $studio = if (Test-Path $vswhere) {
    & $vswhere -latest -products * -requires Microsoft.VisualStudio.Component.VC.Tools.x86.x64 -property installationPath
  }
  if (-not $studio) { Stop-Run 1 'install Visual Studio with "Desktop development with C++"' }
  $ownVcpkg = $env:VCPKG_ROOT
  & "$studio\Common7\Tools\Launch-VsDevShell.ps1" -Arch amd64 -HostArch amd64 -SkipAutomaticLocation | Out-Null
  if ($ownVcpkg) { $env:VCPKG_ROOT = $ownVcpkg }
}

function Initialize-Tools {
  if (-not $onWindows) { return '/usr/bin/python3' } # where ./run has installed the packages
  Enter-VisualStudio
  $venv = Join-Path $build python
  if (-not (Test-Path "$venv\Scripts\glad.exe")) {
    if (-not (Get-Command python -ErrorAction SilentlyContinue)) { Stop-Run 1 'install Python 3.10 or later' }
    Invoke-Step python '-m', 'venv', $venv
    Invoke-Step "$venv\Scripts\python" '-m', 'pip', 'install', '-q', 'glad2', 'pillow', 'matplotlib'
  }
  "$venv\Scripts\python"
}

function Build-Target([string[]]$targets) {
  $script:python = Initialize-Tools
  if (-not (Test-Path "$build/build.ninja")) {
    if ($onWindows -and -not $env:VCPKG_ROOT) { Stop-Run 1 "add Visual Studio's vcpkg component, or set VCPKG_ROOT" }
    Invoke-Step cmake '-S', $root, '--preset', $(if ($onWindows) { 'windows' } else { 'release' })
  }
  if ($targets) { Invoke-Step cmake (@('--build', $build, '--target') + $targets) }
}

function Start-Tool([string]$module, [string[]]$targets, [string[]]$arguments) {
  Build-Target $targets
  $before = $env:PYTHONPATH
  try {
    $env:PYTHONPATH = Join-Path $root tools
    & $python -B -X utf8 -m $module @arguments
  } finally { $env:PYTHONPATH = $before }
}

function Start-Program([string]$name, [string[]]$arguments) {
  Build-Target $name
  & "$build/bin/$name" @arguments
}

$chapters = @(Get-ChildItem "$root/chapters/*/main.cpp" | ForEach-Object { $_.Directory.Name } | Sort-Object)
$first = "$($words | Select-Object -First 1)"
$rest = @($words | Select-Object -Skip 1)
switch -Regex ($first) {
  '^(-h|--help|help)$' {
    'Commands: [CHAPTER] [options], compare, bench, exercise, port and docs, as docs/manual.md has them.'
    './run 16 --help lists the options that every chapter takes.'
    exit 0
  }
  '^(test|lint)$' { Stop-Run 2 "./run $first needs Linux; use WSL or the dev container" }
  '^exercise$' { Start-Tool exercise @() $rest; break }
  '^(docs|port)$' { Start-Tool $first all $rest; break }
  '^bench$' {
    if ("$rest" -eq 'library') { Start-Program vsm_library_bench }
    elseif ($rest -and $rest[0] -eq 'day') { Start-Tool benchmark.day all @($rest | Select-Object -Skip 1) }
    else { Start-Tool benchmark vsm_bench $rest }
    break
  }
  '^compare$' {
    foreach ($scene in $(if ("$rest" -match '--scene') { 'given' } else { 'courtyard', 'minimal' })) {
      Start-Program $chapters[-1] (@('--compare', 'all', '--scene', $scene) + $rest)
      if ($LASTEXITCODE -ne 0) { break }
    }
    break
  }
  '^(-|$)' { Start-Program $chapters[-1] $words; break }
  default {
    $chosen = $chapters | Where-Object { $_ -eq $first -or $_.Substring(0, 2) -eq $first.PadLeft(2, '0') }
    if (-not $chosen) { Stop-Run 2 "there is no chapter '$first'; choose from $chapters" }
    Start-Program $chosen $rest
  }
}
exit $LASTEXITCODE
